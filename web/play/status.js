// What is going on, and whatever awaits an answer: an invitation or an offer.

import { button } from '../common/controls.js';
import { h } from '../common/dom.js';
import { t } from '../common/words.js';
import { invitation } from './invitation.js';
import { gameTitle, resultText, ruleFacts } from './notation.js';

/** @import {Game} from './game.js' */

/** @param {Game} game */
export function heading(game) {
  const facts = h('small', { class: 'muted' });
  game.watch(() => {
    const { rules, moves_left, outcome, waiting, watchers } = game.view;
    const parts = [
      !outcome && t('play.moves-left', { count: moves_left }),
      ...ruleFacts(rules),
      !waiting && watchers > 0 && t('play.watchers', { count: watchers }),
    ];
    facts.textContent = parts.filter(Boolean).join(' · ');
  });
  return h('div', { class: 'play-heading' }, h('h1', {}, gameTitle(game.view)), facts);
}

/** @param {Game} game */
function sentence({ view, connected, refusal, isBrowsing, isRetrying, pending, ownColour }) {
  const { outcome } = view;
  if (isRetrying) return t(pending?.move ? 'play.unsent-move' : 'play.unsent');
  if (connected === false) return refusal ?? t('play.reconnecting');
  if (outcome) {
    const own = ownColour && outcome.winner ? `${t(outcome.winner === ownColour ? 'play.won' : 'play.lost')}. ` : '';
    return `${own}${resultText(outcome.winner)} · ${outcome.text}`;
  }
  if (pending?.move) return t('play.sending');
  if (view.waiting) return t(ownColour ? 'play.waiting' : 'play.invited');
  if (isBrowsing) return t('play.browsing');
  if (!ownColour) return t(`play.turn.${view.turn}`);
  return t(ownColour === view.turn ? 'play.turn.yours' : `play.turn.${view.opponent}`);
}

/** An offer that stands, or the user's own that was declined. @param {Game} game */
function offerNotice(game) {
  const proposal = h('p', { role: 'status' });
  const accept = button(t('play.accept'), () => game.act(`offer-${game.view.offer?.kind}`), { class: 'primary' });
  const decline = button(t('play.decline'), () => game.act('decline'));
  const withdraw = button(t('play.withdraw'), () => game.act('decline'));
  const answers = h('div', { class: 'row' }, accept, decline, withdraw);
  const notice = h('div', { class: 'play-notice play-offer' }, proposal, answers);
  game.watch(() => {
    const { offer, declined } = game.view;
    const isOwn = offer?.by === game.ownColour;
    const key = offer
      ? `play.${isOwn ? 'offered' : 'offer'}.${offer.kind}`
      : declined?.by === game.ownColour && `play.declined.${declined.kind}`;
    notice.hidden = !key || !game.ownColour;
    if (key && proposal.textContent !== t(key)) proposal.textContent = t(key);
    answers.hidden = !offer;
    accept.hidden = decline.hidden = isOwn;
    withdraw.hidden = !isOwn;
    accept.disabled = decline.disabled = withdraw.disabled = game.isRetrying;
  });
  return notice;
}

/** @param {Game} game */
export function status(game) {
  const line = h('p', { class: 'play-status play-sentence', role: 'status' });
  const join = button(t('play.join'), () => game.join(), { class: 'primary' });
  const joining = h('div', { class: 'play-notice' }, join, h('small', {}, t('play.or-watch')));
  game.watch(() => {
    // Only the socket tells whether a stored token holds a seat.
    const knowsSeat = !game.token || game.connected !== undefined;
    const text = game.view.waiting && !knowsSeat ? '' : sentence(game);
    if (line.textContent !== text) line.textContent = text;
    line.classList.toggle('offline', game.connected === false || game.isRetrying);
    joining.hidden = !game.view.waiting || !knowsSeat || Boolean(game.ownColour);
    join.disabled = game.isRetrying;
  });
  return h('div', { class: 'play-news' }, line, invitation(game), joining, offerNotice(game));
}
