// Reading JSON without rounding. A reviver cannot see a number's digits in the browsers that we support.

const STRING_OR_LONG_INTEGER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d{16,}/g;

/**
 * An integer that a number cannot hold becomes a BigInt.
 * @param {string} json with no fractions in it
 */
export function parseExactly(json) {
  const marked = json.replace(STRING_OR_LONG_INTEGER, (token) =>
    token.startsWith('"') || Number.isSafeInteger(Number(token)) ? token : `{"$digits":"${token}"}`,
  );
  return JSON.parse(marked, (_, value) => (value?.$digits ? BigInt(value.$digits) : value));
}
