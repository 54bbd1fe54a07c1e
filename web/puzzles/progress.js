// What is kept of the puzzles: those solved in this browser, and the acts made in this tab.

import { RecentWork } from '../common/recent-work.js';
import { load, save } from '../common/store.js';

/** @type {RecentWork<{id: number, acts: import('../common/board.js').Place[]}>} */
export const attempts = new RecentWork(
  'puzzles.attempts',
  ({ id }) => id,
  ({ id, acts }) => Number.isInteger(id) && Array.isArray(acts),
);

/** @returns {number[]} */
export function solvedPuzzles() {
  return load('puzzles', []).filter(Number.isInteger);
}

/** @param {number} id */
export function noteSolved(id) {
  save('puzzles', [...new Set([...solvedPuzzles(), id])]);
}
