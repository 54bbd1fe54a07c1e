// The lobby's list of this browser's games.

import { get } from '../common/api.js';
import { h } from '../common/dom.js';
import { load, save } from '../common/store.js';
import { language, t } from '../common/words.js';
import { gameTitle, ownColourIn, resultText } from './notation.js';

/** @import {Colour} from '../common/board.js' */
/** @import {Outcome, View} from './types.js' */
/** @typedef {{result: string | null, moves: number}} Standing */
/** @typedef {Pick<View, 'id' | 'opponent' | 'level'> & Standing & {colour?: Colour | null, time: number}} Entry */

const LISTED = 12;
const REFRESH_MILLISECONDS = 5000;

/** @param {any} entry @returns {entry is Entry} */
function isEntry(entry) {
  return (
    typeof entry?.id === 'string' &&
    ['computer', 'friend', 'local'].includes(entry.opponent) &&
    (entry.level === null || Number.isInteger(entry.level)) &&
    (entry.result === null || typeof entry.result === 'string') &&
    Number.isInteger(entry.moves) &&
    Number.isInteger(entry.time)
  );
}

const entries = () => load('games', /** @type {unknown[]} */ ([])).filter(isEntry);

/** @param {{outcome: Outcome | null, plies: number}} summary @returns {Standing} */
const standing = ({ outcome, plies }) => ({
  result: outcome && resultText(outcome.winner),
  moves: Math.ceil(plies / 2),
});

/** @param {View} view */
export function remember(view) {
  const { id, opponent, level, outcome } = view;
  const plies = view.plies.length - 1;
  const entry = { id, opponent, level, colour: ownColourIn(view), ...standing({ outcome, plies }), time: Date.now() };
  save('games', [entry, ...entries().filter((each) => each.id !== id)].slice(0, LISTED));
}

/** @param {Entry} entry */
function verdict({ result, colour }) {
  if (!result) return t('play.continue');
  if (!colour || result === resultText(null)) return result;
  return `${t(result === resultText(colour) ? 'play.won' : 'play.lost')} · ${result}`;
}

/** @param {Entry} entry @param {boolean} [isMissing] */
function describe(entry, isMissing = false) {
  const date = new Date(entry.time).toLocaleDateString(language(), { day: 'numeric', month: 'short' });
  const facts = [isMissing && t('play.not-stored'), date, t('play.moves-made', { count: entry.moves })];
  return [
    h('span', {}, gameTitle(entry), h('small', {}, facts.filter(Boolean).join(' · '))),
    h('b', { hidden: isMissing }, verdict(entry)),
  ];
}

/** A game goes on without this page: a flag falls, or the other side moves. @param {Entry} entry @param {AbortSignal} signal */
function row(entry, signal) {
  const link = h('a', { href: `#/play/${entry.id}` }, describe(entry));
  /** @param {Entry} shown */
  async function refresh(shown) {
    if (shown.result || signal.aborted) return;
    // Without an answer the last that was known stands, until the next try.
    const summary = await get(`games/${encodeURIComponent(entry.id)}/summary`, signal).catch(() => undefined);
    if (summary === null) return link.replaceChildren(...describe(shown, true));
    const latest = { ...shown, ...(summary && standing(summary)) };
    if (latest.result !== shown.result || latest.moves !== shown.moves) {
      link.replaceChildren(...describe(latest));
      save(
        'games',
        entries().map((each) => (each.id === entry.id ? latest : each)),
      );
    }
    setTimeout(() => refresh(latest), REFRESH_MILLISECONDS);
  }
  refresh(entry);
  return link;
}

/** @param {AbortSignal} signal */
export function recentGames(signal) {
  const rows = entries().map((entry) => row(entry, signal));
  return rows.length > 0 && h('section', { class: 'card play-recent' }, h('h2', {}, t('play.recent')), rows);
}
