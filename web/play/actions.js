// Offers, resigning, and taking the game elsewhere.

import { button, question } from '../common/controls.js';
import { h } from '../common/dom.js';
import { HOST } from '../common/host.js';
import { recordLink } from '../common/links.js';
import { t } from '../common/words.js';
import { analyse, recordOf, showRecord } from './export.js';

/** @import {Game} from './game.js' */

/** Asks before a game is ended by one press. @param {'resign' | 'draw'} name @param {() => unknown} end */
function confirmEnding(name, end) {
  const answers = { yes: t(`play.${name}`), no: t('play.play-on'), prefersNo: true };
  question(t(`play.${name}-question`), answers, end).classList.add('play-question');
}

/** @param {Game} game */
async function exportRecord(game) {
  const { view, ply } = game;
  const text = await recordOf(game);
  // On the static site a game is stored in this browser alone, so its address would open for nobody else.
  showRecord({ name: view.id, text, fen: ply.fen, link: HOST === 'site' ? recordLink(text) : location.hash });
}

/** @param {Game} game */
export function hintButton(game) {
  const hint = button(t('play.hint'), () => game.askForHint());
  game.watch(() => {
    hint.hidden = !game.offersPass || game.view.opponent === 'friend';
    hint.disabled = !game.canMove;
  });
  return hint;
}

/** @param {Game} game */
export function actions(game) {
  const takeback = button('', () => game.view.undo && game.act(game.view.undo));
  const offerDraw = () => game.act('offer-draw');
  // At one screen there is nobody else to ask.
  const draw = button(t('play.draw'), () => (game.ownColour ? offerDraw() : confirmEnding('draw', offerDraw)));
  const resign = button(t('play.resign'), () => confirmEnding('resign', () => game.resign()));
  const rematch = button('', () => (game.view.rematch ? game.enterRematch() : game.act('offer-rematch')), {
    class: 'primary',
  });
  const fresh = h('a', { class: 'button', href: '#/play' }, t('play.new'));
  const toAnalysis = button(t('play.analyse'), () => analyse(game, game.shown));
  game.watch(() => {
    const { view } = game;
    const isSeated = view.seats.length > 0;
    const mustWait = game.isRetrying || (isSeated && Boolean(view.offer));
    draw.hidden = resign.hidden = !isSeated || !game.isLive;
    takeback.hidden = draw.hidden && !view.undo;
    takeback.textContent = t(view.undo === 'resume' ? 'play.resume' : 'play.takeback');
    takeback.disabled = !view.undo || mustWait;
    draw.disabled = rematch.disabled = mustWait;
    resign.disabled = game.isRetrying;
    rematch.hidden = !view.outcome || !(isSeated || view.rematch);
    rematch.textContent = t(view.rematch ? 'play.to-rematch' : 'play.rematch');
    toAnalysis.hidden = view.opponent === 'friend' && !view.outcome && (view.waiting || isSeated || !game.connected);
    fresh.hidden = isSeated && game.isLive;
  });
  return h(
    'div',
    { class: 'play-actions' },
    takeback,
    draw,
    resign,
    rematch,
    fresh,
    toAnalysis,
    button(t('play.export'), () => exportRecord(game)),
  );
}
