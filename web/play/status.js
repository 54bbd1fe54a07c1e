// What is going on, and whatever awaits an answer: an invitation or an offer.

import { button } from '../common/controls.js';
import { h } from '../common/dom.js';
import { t } from '../common/words.js';
import { invitation } from './invitation.js';
import { gameTitle, resultText } from './notation.js';

/** @import {Game} from './game.js' */

/** @param {Game} game */
export function heading(game) {
  const facts = h('small', { class: 'muted' });
  game.watch(() => {
    const { rules, moves_left, outcome, waiting, watchers } = game.view;
    const parts = [
      !outcome && t('play.moves-left', { count: moves_left }),
      t(`play.border.${rules.border}`),
      rules.remove_either && t('play.removes-either'),
      !waiting && watchers > 0 && t('play.watchers', { count: watchers }),
    ];
    facts.textContent = parts.filter(Boolean).join(' · ');
  });
  return h('div', {}, h('h1', {}, gameTitle(game.view)), facts);
}

/** @param {Game} game */
function sentence({ view, connected, refusal, isBrowsing, token }) {
  if (connected === false) return refusal ?? t('play.reconnecting');
  if (view.outcome) return `${resultText(view.outcome.winner)} · ${view.outcome.text}`;
  if (view.waiting) return t(token ? 'play.waiting' : 'play.invited');
  if (isBrowsing) return t('play.browsing');
  if (view.seats.length !== 1) return t(`play.turn.${view.turn}`);
  return t(view.seats[0] === view.turn ? 'play.turn.yours' : `play.turn.${view.opponent}`);
}

/** @param {Game} game */
export function status(game) {
  const line = h('p', { class: 'play-status play-sentence', role: 'status' });
  const inviting = invitation();
  const join = button(
    t('play.join'),
    () => {
      join.disabled = true;
      return game.join().finally(() => join.removeAttribute('disabled'));
    },
    { class: 'primary' },
  );
  const joining = h('div', { class: 'play-notice play-joining' }, join, h('small', {}, t('play.or-watch')));
  const proposal = h('p', { role: 'status' });
  const accept = button(t('play.accept'), () => game.act(`offer-${game.view.offer?.kind}`), { class: 'primary' });
  const decline = button(t('play.decline'), () => game.act('decline'));
  const offering = h('div', { class: 'play-notice' }, proposal, accept, decline);

  game.watch(() => {
    const { waiting, seats, offer, outcome } = game.view;
    if (line.textContent !== sentence(game)) line.textContent = sentence(game);
    line.classList.toggle('offline', game.connected === false);
    inviting.hidden = !waiting || !game.token || Boolean(outcome);
    joining.hidden = !waiting || Boolean(game.token || outcome);
    offering.hidden = !offer || !seats.length;
    if (!offer) return;
    const isMine = seats.includes(offer.by);
    proposal.textContent = t(isMine ? 'play.offer-sent' : `play.offer.${offer.kind}`);
    offering.classList.toggle('play-asking', !isMine);
    accept.hidden = decline.hidden = isMine;
  });
  return h('div', { class: 'play-news' }, line, inviting, joining, offering);
}
