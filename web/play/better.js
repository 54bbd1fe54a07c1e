// The review's better move: the play that follows it, and the board that it leads to.

import { post } from '../common/api.js';
import { Board } from '../common/board.js';
import { button, failure } from '../common/controls.js';
import { h } from '../common/dom.js';
import { t } from '../common/words.js';
import { analyse } from './export.js';
import { lineOfPlay } from './line.js';
import { moveText, placeOf } from './notation.js';

/** @import {Game} from './game.js' */
/** @import {Opinion, Outlook, Ply} from './types.js' */

/** About as long a search as the review gave each move. */
const EFFORT = 1;
const LONGEST_LINE = 6;

/** @param {Game} game @param {number} index of the position @param {string} move @param {AbortSignal} signal */
async function whereItLeads(game, index, move, signal) {
  const start = game.view.plies[index];
  const question = { fen: start.fen, rules: game.view.rules, moves: [move], effort: EFFORT };
  /** @type {[Outlook, Opinion]} */
  const [outlook, opinion] = await Promise.all([
    post('analysis/position', question, signal),
    post('analysis/lines', question, signal),
  ]);
  const plies = [...outlook.plies, ...(opinion.lines[0]?.plies ?? [])].slice(0, LONGEST_LINE);
  const board = new Board({ label: t('play.leads-to'), score: false });
  const caption = h('small', { class: 'muted' });

  /** @param {Ply} ply */
  function show({ frame, move, score }) {
    const at = placeOf(move);
    board.show(frame, 150);
    board.setMarks(at ? [{ at, kind: 'zone' }] : []);
    caption.textContent = t('play.after', { move: moveText(move ?? ''), ...score });
  }
  show(plies[0]);
  board.setFlipped(game.flipped);
  const moves = plies.flatMap((ply) => ply.move ?? []);
  const open = (/** @type {number} */ count) => analyse(game, index, moves, count);
  const line = lineOfPlay(start, plies, { onGlimpse: (ply) => show(ply ?? plies[0]), onChoose: open });
  const explore = button(t('play.explore'), () => open(1));
  return [board.element, h('div', {}, line, caption, explore)];
}

/** @param {Game} game */
export function betterLine(game) {
  const element = h('div', { class: 'play-better' });
  let drawn = '';
  let request = new AbortController();

  /** @param {number} index @param {string | null} move */
  function draw(index, move) {
    request.abort();
    request = new AbortController();
    const { signal } = request;
    element.hidden = !move;
    element.replaceChildren();
    if (!move) return;
    whereItLeads(game, index, move, signal).then(
      (parts) => element.replaceChildren(...parts),
      (error) => signal.aborted || element.replaceChildren(failure(error, () => draw(index, move))),
    );
  }

  game.signal.addEventListener('abort', () => request.abort());
  game.watch(() => {
    const index = game.advice ? game.shown : game.shown - 1;
    const move = game.judgements ? game.ringed : null;
    const wanted = String([index, move, game.flipped]);
    if (wanted !== drawn) draw(index, move);
    drawn = wanted;
  });
  return element;
}
