// Offers, resigning, and taking the game elsewhere.

import { get } from '../common/api.js';
import { button, copyText, dialog, download, field, question } from '../common/controls.js';
import { h } from '../common/dom.js';
import { HOST } from '../common/host.js';
import { copyLinkTo, recordLink } from '../common/links.js';
import { t } from '../common/words.js';

/** @import {Game} from './game.js' */

/** Asks before a game is ended by one press. @param {'resign' | 'draw'} name @param {() => unknown} end */
function confirmEnding(name, end) {
  const answers = { yes: t(`play.${name}`), no: t('play.play-on'), prefersNo: true };
  question(t(`play.${name}-question`), answers, end).classList.add('play-question');
}

/** @param {Game} game */
async function showRecord({ view, shown, signal }) {
  const { text } = await get(`games/${view.id}/record`, signal);
  // On the static site a game is stored in this browser alone, so its address would open for nobody else.
  const copyLink = () => copyLinkTo(HOST === 'site' ? recordLink(text) : location.hash);
  const buttons = [
    button(t('play.download'), () => download(`lifeplus-${view.id}.pgn`, text), { class: 'primary' }),
    button(t('play.copy'), () => copyText(text)),
    button(t('play.copy-link'), copyLink),
  ];
  const record = field(t('play.record'), h('textarea', { readonly: true, rows: 11 }, text));
  const position = field(t('play.fen'), h('input', { readonly: true, value: view.plies[shown].fen }));
  dialog(t('play.export'), h('div', { class: 'stack' }, record, position, h('div', { class: 'row' }, buttons)));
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
    button(t('play.export'), () => showRecord(game)),
  );
}
