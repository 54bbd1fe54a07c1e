// What this tab keeps of each game that it has shown: how it was being looked at, and a move still to be sent.

import { loadWork, saveWork } from '../common/store.js';

/** @import {Game} from './game.js' */
/** @typedef {{flipped: boolean, shown: number | null, reviewed: boolean, unsent: {move: string, fen: string} | null}} Work */

/** @param {any} work */
const isWork = ({ flipped, shown, reviewed, unsent }) =>
  typeof flipped === 'boolean' &&
  (shown === null || Number.isInteger(shown)) &&
  typeof reviewed === 'boolean' &&
  (unsent === null || typeof unsent.move === 'string');

/** Puts back what was kept, and keeps every change from now on. @param {Game} game */
export function keepWork(game) {
  const key = `play.game.${game.view.id}`;
  const lastFen = () => game.view.plies[game.last].fen;
  const kept = loadWork(key, /** @type {Work | null} */ (null), isWork);
  if (kept?.flipped) game.flip();
  if (kept && kept.shown !== null) game.goTo(kept.shown);
  if (kept?.reviewed && game.view.outcome) game.askForReview();
  if (kept?.unsent && kept.unsent.fen === lastFen() && game.isLive) game.play(kept.unsent.move);
  game.watch(() =>
    saveWork(key, {
      flipped: game.isFlippedByUser,
      shown: game.isBrowsing ? game.shown : null,
      reviewed: game.isReviewing || Boolean(game.judgements),
      unsent: game.pending?.move ? { move: game.pending.move, fen: lastFen() } : null,
    }),
  );
}
