// Asking the page's host. A failure throws an Error whose message is fit to show.

import { connect, HOST, request } from './host.js';
import { pause } from './pause.js';
import { language, t } from './words.js';

/** How long to wait before each new try of a request that was lost. */
const RETRY_MILLISECONDS = [250, 1000];

/**
 * @param {string} path such as `figures`
 * @param {AbortSignal} [signal]
 */
export function get(path, signal = undefined) {
  return ask(path, undefined, signal);
}

/**
 * @param {string} path
 * @param {unknown} body
 * @param {AbortSignal} [signal]
 */
export function post(path, body, signal = undefined) {
  return ask(path, JSON.stringify(body), signal);
}

/**
 * A socket on which the host speaks the page's language.
 * @param {string} path such as `lab`
 * @param {import('./host.js').Needs} [needs]
 */
export function openSocket(path, needs) {
  return connect(path, language(), needs);
}

/** The host did not answer. */
export class Unreachable extends Error {
  constructor() {
    super(t('shell.unreachable'));
  }
}

/** The host refused a sound request, and may take it later. */
export class Busy extends Error {}

/**
 * @param {string} path
 * @param {string | undefined} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
async function ask(path, body, signal) {
  const send = () => request(path, body, language(), signal).catch(() => null);
  // Only a POST about games changes anything, and only a network loses what would succeed a second time.
  const mayRepeat = HOST === 'server' && (body === undefined || !path.startsWith('games'));
  let outcome = await send();
  for (const delay of mayRepeat ? RETRY_MILLISECONDS : []) {
    if (outcome || signal?.aborted) break;
    await pause(delay);
    outcome = await send();
  }
  signal?.throwIfAborted();
  if (outcome?.ok) return outcome.answer;
  if (!outcome?.answer?.error) throw new Unreachable();
  throw outcome.isBusy ? new Busy(outcome.answer.error) : new Error(outcome.answer.error);
}
