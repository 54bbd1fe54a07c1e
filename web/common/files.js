// Files that the host draws: an ornament, a game or a worksheet.

import { post } from './api.js';
import { download } from './controls.js';

/**
 * @param {string} name
 * @param {'game' | 'ornament' | 'worksheet'} subject
 * @param {object} wanted
 * @param {AbortSignal} [signal]
 */
export async function downloadDrawn(name, subject, wanted, signal) {
  const file = await post(`${subject}/file`, wanted, signal);
  download(
    name,
    Uint8Array.from(atob(file), (letter) => letter.charCodeAt(0)),
  );
}
