// Chess Evolution: the lobby at #/play, and a game at #/play/ID.

import { get, post, Unreachable } from '../common/api.js';
import { toast } from '../common/controls.js';
import { h } from '../common/dom.js';
import { t } from '../common/words.js';
import { actions } from './actions.js';
import { choosePattern } from './choices.js';
import { Game } from './game.js';
import { lobby } from './lobby.js';
import { moveList, navigation } from './moves.js';
import { playerBar } from './players.js';
import { review } from './review.js';
import { keepSeat } from './seats.js';
import { heading, status } from './status.js';
import { table } from './table.js';
import { keepWork } from './work.js';

/** A lost request is left to the shell, which offers to try again. @param {(error: Error) => void} explain */
const unlessLost = (explain) => (/** @type {Error} */ error) => {
  if (error instanceof Unreachable) throw error;
  explain(error);
};

/**
 * @param {HTMLElement} root
 * @param {{path: string[], query: URLSearchParams}} route
 * @param {AbortSignal} signal
 */
export async function mount(root, { path: [id], query }, signal) {
  const record = query.get('record');
  const copy =
    !id && record !== null && (await post('games/import', { text: record }, signal).catch(unlessLost(toast)));
  if (copy) {
    keepSeat(copy);
    // The link leaves the history, or Back would make another copy.
    return location.replace(`#/play/${copy.id}`);
  }
  if (!id) {
    const pattern = query.get('p');
    if (pattern !== null) {
      const terms = await post('opening', { text: pattern }, signal).catch(unlessLost(() => {}));
      signal.throwIfAborted();
      choosePattern(pattern, terms);
      // The form has it now, and a reload must not undo what is changed there.
      history.replaceState(null, '', '#/play');
    }
    return root.append(lobby(signal));
  }
  const view = await get(`games/${encodeURIComponent(id)}`, signal).catch(
    unlessLost((error) => root.append(missing(error))),
  );
  if (!view) return;
  const game = new Game(view, signal);
  const [above, below] = [playerBar(game, 'above'), playerBar(game, 'below')];
  const { board, controls } = table(game, (colour) => root.querySelector(`.play-bar.${colour} .play-reserve`));
  const side = h(
    'aside',
    { class: 'card play-side' },
    heading(game),
    status(game),
    review(game),
    moveList(game),
    navigation(game),
    actions(game),
  );
  root.append(h('div', { class: 'play-game' }, h('div', { class: 'play-table' }, above, board, below, controls), side));
  keepWork(game);
  game.connect();
}

/** @param {Error} error */
function missing(error) {
  const back = h('a', { class: 'button primary', href: '#/play' }, t('play.new'));
  return h(
    'div',
    { class: 'page' },
    h('h1', {}, t('play.missing')),
    h('p', { class: 'play-sentence' }, error.message),
    back,
  );
}
