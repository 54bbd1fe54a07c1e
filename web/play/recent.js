// This browser's games. A seat's token is kept even after its game has left the list.

import { h } from '../common/dom.js';
import { load, save } from '../common/store.js';
import { language, t } from '../common/words.js';
import { gameTitle, resultText } from './notation.js';

/** @import {View} from './types.js' */
/** @typedef {Pick<View, 'id' | 'opponent' | 'level'> & {result: string | null, moves: number, time: number}} Entry */

const LISTED = 12;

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

/** @param {string} id */
export const tokenOf = (id) => load(`seat.${id}`, '') || null;

/** @param {{id: string, token: string | null}} seat */
export const keepSeat = ({ id, token }) => save(`seat.${id}`, token);

/** @param {{id: string, token: string | null}} seat */
export function enter(seat) {
  if (seat.token) keepSeat(seat);
  location.hash = `#/play/${seat.id}`;
}

/** @param {View} view */
export function remember({ id, opponent, level, outcome, plies }) {
  const [result, moves] = [outcome && resultText(outcome.winner), Math.floor(plies.length / 2)];
  const entry = { id, opponent, level, result, moves, time: Date.now() };
  save('games', [entry, ...entries().filter((each) => each.id !== id)].slice(0, LISTED));
}

export function recentGames() {
  const row = (/** @type {Entry} */ entry) => {
    const date = new Date(entry.time).toLocaleDateString(language(), { day: 'numeric', month: 'short' });
    return h(
      'a',
      { href: `#/play/${entry.id}` },
      h('span', {}, gameTitle(entry), h('small', {}, `${date} · ${t('play.moves-made', { count: entry.moves })}`)),
      h('b', {}, entry.result ?? t('play.continue')),
    );
  };
  const rows = entries().map(row);
  return rows.length > 0 && h('section', { class: 'card play-recent' }, h('h2', {}, t('play.recent')), rows);
}
