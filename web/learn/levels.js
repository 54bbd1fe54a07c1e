// The levels of the exercise, and the marks that each offers.

/** @import {Change} from './moves.js' */

export const LEVELS = ['easy', 'crowding', 'colours', 'cotton', 'mirror'];

/**
 * The marks that pressing a square goes through. Easier levels offer fewer.
 * @param {string} level
 * @param {boolean} isOccupied
 * @returns {Change[]}
 */
export function choices(level, isOccupied) {
  /** @type {Change[]} */
  const births =
    LEVELS.indexOf(level) < LEVELS.indexOf('colours') ? [{ born: 'white' }] : [{ born: 'white' }, { born: 'black' }];
  const reflected =
    level === 'mirror' ? births.map((birth) => ({ ...birth, [isOccupied ? 'dies' : 'double']: true })) : [];
  return [...(isOccupied ? [{ dies: true }] : births), ...reflected];
}

/** @param {string} level */
export function allChoices(level) {
  return [...choices(level, true), ...choices(level, false)];
}

/**
 * Where a change stands among these, or -1.
 * @param {Change[]} changes
 * @param {Change} [change]
 */
export function indexAmong(changes, change) {
  const summary = (/** @type {Change} */ { dies, born, double } = {}) =>
    [dies, born, double].map((part) => part || '').join();
  return changes.map(summary).indexOf(summary(change));
}
