// Addresses that one section gives to another, or people to each other.

/**
 * A link that opens a pattern in the Lab. `v` is the version of the link's format.
 * @param {string} text a pattern in any format, or a figure's name
 */
export function labLink(text) {
  return `#/lab?${new URLSearchParams({ v: '1', p: text })}`;
}

/**
 * A link to the game's lobby with a position to start from.
 * @param {string} text a pattern that fits 8×8
 */
export function playLink(text) {
  return `#/play?${new URLSearchParams({ v: '1', p: text })}`;
}
