// Asking the server. A failure throws an Error whose message is fit to show.

import { language, t } from './words.js';

/**
 * @param {string} path such as `figures`, with or without `/api/`
 * @param {Record<string, string | number>} [query]
 * @param {AbortSignal} [signal]
 */
export function get(path, query = {}, signal = undefined) {
  return ask(path, query, { signal });
}

/**
 * @param {string} path
 * @param {unknown} body
 * @param {AbortSignal} [signal]
 */
export function post(path, body, signal = undefined) {
  const headers = { 'Content-Type': 'application/json' };
  return ask(path, {}, { method: 'POST', headers, body: JSON.stringify(body), signal });
}

/**
 * A socket on which the server speaks the page's language.
 * @param {string} path such as `lab`
 */
export function openSocket(path) {
  return new WebSocket(`${location.origin.replace('http', 'ws')}/api/${path}?lang=${language()}`);
}

/**
 * @param {string} path
 * @param {Record<string, string | number>} query
 * @param {RequestInit} options
 * @returns {Promise<any>}
 */
async function ask(path, query, options) {
  const parameters = new URLSearchParams({ ...query, lang: language() });
  const response = await fetch(`/api/${path.replace(/^\/(api\/)?/, '')}?${parameters}`, options).catch(() => null);
  const answer = await response?.json().catch(() => undefined);
  options.signal?.throwIfAborted();
  if (!response?.ok || answer === undefined) throw new Error(answer?.error ?? t('shell.unreachable'));
  return answer;
}
