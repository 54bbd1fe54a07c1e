// The addresses of Learn's pages.

/**
 * @param {string} path
 * @param {Record<string, string | number>} query
 */
export function addressOf(path, query) {
  return `#/learn/${path}?${new URLSearchParams(Object.entries(query).map((pair) => pair.map(String)))}`;
}

/**
 * Changes the address without mounting the page again, so that it can be given to others.
 * @param {string} address
 */
export function showAddress(address) {
  history.replaceState(null, '', address);
}
