// Chess Evolution: the lobby at #/play, and a game at #/play/ID.

import { get, post } from '../common/api.js';
import { toast } from '../common/controls.js';
import { h } from '../common/dom.js';
import { t } from '../common/words.js';
import { actions } from './actions.js';
import { Game } from './game.js';
import { lobby } from './lobby.js';
import { moveList, navigation } from './moves.js';
import { playerBar } from './players.js';
import { keepSeat } from './recent.js';
import { review } from './review.js';
import { heading, status } from './status.js';
import { table } from './table.js';

/**
 * @param {HTMLElement} root
 * @param {{path: string[], query: URLSearchParams}} route
 * @param {AbortSignal} signal
 */
export async function mount(root, { path: [id], query }, signal) {
  const record = query.get('record');
  const copy = !id && record !== null && (await post('games/import', { text: record }, signal).catch(toast));
  if (copy) {
    keepSeat(copy);
    // The link leaves the history, or Back would make another copy.
    return location.replace(`#/play/${copy.id}`);
  }
  if (!id) return root.append(lobby(query, signal));
  const view = await get(`games/${encodeURIComponent(id)}`, signal).catch((error) => {
    const back = h('a', { class: 'button primary', href: '#/play' }, t('play.new'));
    root.append(
      h(
        'div',
        { class: 'page' },
        h('h1', {}, t('play.missing')),
        h('p', { class: 'play-sentence' }, error.message),
        back,
      ),
    );
  });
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
  game.connect();
}
