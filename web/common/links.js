// Addresses that one section gives to another, or people to each other.

/**
 * A link that opens a pattern in the Lab. `v` is the version of the link's format.
 * @param {string} text a pattern in any format, or a figure's name
 */
export function labLink(text) {
  return `#/lab?${new URLSearchParams({ v: '1', p: text })}`;
}
