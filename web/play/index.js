// Chess Evolution: the lobby at #/play, a game at #/play/ID, and the analysis board at #/play/analysis.

import { get, post, Unreachable } from '../common/api.js';
import { toast } from '../common/controls.js';
import { h } from '../common/dom.js';
import { tidied } from '../common/link-reading.js';
import { t } from '../common/words.js';
import { actions, hintButton } from './actions.js';
import { showAnalysis } from './analysis/index.js';
import { openAnalysis } from './analysis/kept.js';
import { choosePattern } from './choices.js';
import { Game } from './game.js';
import { lobby } from './lobby.js';
import { moveList, navigation } from './moves.js';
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
  if (id && tidied(id) === 'analysis') {
    const analysis = await openAnalysis(query, signal).catch(unlessLost((error) => root.append(missing(error))));
    return analysis && showAnalysis(root, analysis);
  }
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
  const { element } = table(game, hintButton(game));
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
  root.append(h('div', { class: 'play-game' }, element, side));
  keepWork(game);
  game.connect();
  game.readNotes();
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
