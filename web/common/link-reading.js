// Reading an address that has been typed, or cut out of a message with the punctuation that followed it.

/**
 * A part of the address as it was typed.
 * @param {string} part
 */
export function decoded(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

/**
 * A name or number without capitals, spaces around it, or stray punctuation after it.
 * @param {string} text
 */
export function tidied(text) {
  const letters = [...text.trim().toLowerCase()];
  while (/[\s\p{P}>`]/u.test(letters.at(-1) ?? '')) letters.pop();
  return letters.join('');
}

/**
 * None if the text is not a whole number that JavaScript holds exactly.
 * @param {string} text
 */
export function wholeNumber(text) {
  return /^\d+$/.test(text) && Number.isSafeInteger(Number(text)) ? Number(text) : undefined;
}

/**
 * The parameters that the readers understand, and as `misread` the first that they do not. One of an unknown name
 * counts only when a known one is missing, since it may be that one misspelt.
 * @template {Record<string, (text: string) => unknown>} Readers
 * @param {URLSearchParams} query
 * @param {Readers} readers each gives undefined for a text that it does not understand
 * @returns {{values: {[Name in keyof Readers]?: ReturnType<Readers[Name]>}, misread?: string}}
 */
export function readParameters(query, readers) {
  /** @type {any} */
  const values = {};
  const misread = [];
  for (const [key, text] of query) {
    // A link copied out of HTML has `&amp;` for `&`.
    const name = tidied(key).replace(/^amp;/, '');
    if (name === 'v' || name === '') continue;
    if (Object.hasOwn(readers, name)) values[name] ??= readers[name](tidied(text));
    if (values[name] === undefined) misread.push(text ? `${key}=${text}` : key);
  }
  const isWhole = Object.keys(readers).every((name) => values[name] !== undefined);
  return { values, misread: isWhole ? undefined : misread[0] };
}
