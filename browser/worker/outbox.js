// What a Worker tells the page. The engine calls most of these, as src/outbox.rs declares them.

/** @import {News} from '../page/messages.js' */

let hasPanicked = false;

/** @param {News} news @param {Transferable[]} [transfer] */
const tell = (news, transfer = []) => postMessage(news, transfer);

/** @param {number} id @param {boolean} ok @param {string} json */
export const answer = (id, ok, json) => tell({ type: 'answer', id, ok, json });

/** @param {number} id */
export const opened = (id) => tell({ type: 'opened', id });

/** @param {number} id @param {string} data */
export const sendText = (id, data) => tell({ type: 'packet', id, data });

/** @param {number} id @param {Uint8Array} bytes a view of the engine's memory */
export function sendBytes(id, bytes) {
  const data = bytes.slice().buffer;
  tell({ type: 'packet', id, data }, [data]);
}

/** @param {number} id */
export const closed = (id) => tell({ type: 'closed', id });

/** @param {string} id @param {number} revision @param {string} record @param {string} details */
export const storeGame = (id, revision, record, details) =>
  tell({ type: 'game', game: { id, revision, record, details } });

/** @param {string} message */
export function panicked(message) {
  hasPanicked = true;
  console.error(message);
}

/** Rust traps without a panic only when it is refused memory. @param {unknown} error */
export function failed(error) {
  console.error(error);
  const isMemory = error instanceof WebAssembly.RuntimeError && !hasPanicked && /unreachable/i.test(error.message);
  tell({ type: 'failed', cause: isMemory ? 'memory' : 'fault' });
}
