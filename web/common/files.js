// Files that the host draws: an ornament, a game or a worksheet.

import { post } from './api.js';
import { fromBase64 } from './base64.js';
import { download } from './controls.js';

/**
 * @param {string} name
 * @param {'game' | 'ornament' | 'worksheet'} subject
 * @param {object} wanted
 * @param {AbortSignal} [signal]
 */
export async function downloadDrawn(name, subject, wanted, signal) {
  download(name, fromBase64(await post(`${subject}/file`, wanted, signal)));
}
