// Getting a player's request to the host. Each names what it answers, so sending it twice does no harm.

import { Unreachable } from '../common/api.js';
import { pause } from '../common/pause.js';

/** @import {Request, View} from './types.js' */

export const RETRY_MILLISECONDS = 1000;
/** A request that hangs is as good as lost. */
const PATIENCE_MILLISECONDS = 5000;

/**
 * Sends until the host answers, or `isWanted` is false. A refusal is thrown.
 * @param {() => Promise<void>} send
 * @param {() => boolean} isWanted
 * @param {() => void} onLost
 */
export async function sendUntilAnswered(send, isWanted, onLost) {
  while (isWanted()) {
    try {
      return await Promise.race([send(), pause(PATIENCE_MILLISECONDS).then(() => Promise.reject(new Unreachable()))]);
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
    }
    if (isWanted()) onLost();
    await pause(RETRY_MILLISECONDS);
  }
}

/** Whether a view shows a request done, or too late. @param {Request} request @param {View} view */
export function isSettled({ action, ply, revision }, view) {
  if (revision !== undefined) return view.revision > revision;
  if (action === 'join') return !view.waiting;
  return Boolean(view.outcome) || (action === 'move' && ply !== view.plies.length - 1);
}
