// The page's host, when that is `lifeplus serve`. The static site is built with browser/page/host.js in this file's
// place, so the two export the same names.

/** @typedef {{ok: boolean, answer: any, isBusy?: boolean}} Outcome a refusal's answer is `{error}` */

/**
 * As much of a WebSocket as the page uses. Binary messages are ArrayBuffers.
 * @typedef {Pick<WebSocket, 'readyState' | 'close' | 'onopen' | 'onmessage' | 'onclose' | 'addEventListener'> & {
 *   send(message: string | ArrayBuffer): void
 * }} Socket
 */

/** What a session will need that the static site loads only on demand. @typedef {{extras?: boolean}} Needs */

/** @type {'server' | 'site'} */
export const HOST = 'server';

/** Resolves when the host can answer, which a server already has. */
export async function start() {}

/**
 * A POST, or a GET if there is no body. It fails if the host does not answer.
 * @param {string} path what follows `/api/`
 * @param {string | undefined} body JSON
 * @param {string} language
 * @param {AbortSignal} [signal]
 * @returns {Promise<Outcome>}
 */
export async function request(path, body, language, signal) {
  const posting = body !== undefined && { method: 'POST', headers: { 'Content-Type': 'application/json' }, body };
  const response = await fetch(`/api/${path}?lang=${language}`, { ...posting, signal });
  return { ok: response.ok, answer: await response.json(), isBusy: response.status === 503 };
}

/**
 * @param {string} path what follows `/api/`
 * @param {string} language
 * @param {Needs} [_needs]
 * @returns {Socket}
 */
export function connect(path, language, _needs) {
  const socket = new WebSocket(`${location.origin.replace('http', 'ws')}/api/${path}?lang=${language}`);
  socket.binaryType = 'arraybuffer';
  return socket;
}

/**
 * @param {string} folder a section, or `common`
 * @param {string} language
 * @returns {Promise<import('./translator.js').Words>}
 */
export async function readWords(folder, language) {
  return (await fetch(`/${folder}/${language}.json`)).json();
}

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/** @param {string} section */
export async function loadStyle(section) {
  if (!styles.has(section)) {
    const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href: `/${section}/style.css` });
    const settled = new Promise((resolve, reject) => {
      link.onload = resolve;
      link.onerror = reject;
    });
    styles.set(section, settled);
    document.head.append(link);
  }
  await styles.get(section);
}
