// What the lessons share: positions to start from, and the server's account of a move.

import { post } from '../common/api.js';
import { h } from '../common/dom.js';
import { t } from '../common/words.js';

/** @import {Colour, Frame, Place} from '../common/board.js' */
/** @import {Mark} from '../common/shapes.js' */
/** @typedef {{dies?: boolean, born?: Colour | null, double?: boolean}} Change */
/** @typedef {{at: Place, change: Change}} MarkedSquare */
/** @typedef {{at: Place, name: string, text: string, verdict?: 'right' | 'wrong' | 'missed'}} Note */
/** @typedef {{after: Frame, marks: MarkedSquare[], reasons: Note[], survivals: Note[]}} Move */

const MOVE_MILLISECONDS = 500;
const REFLECTION_MILLISECONDS = 2400;

/**
 * A square board with counters on the named squares, such as `h3 h4`.
 * @param {number} side
 * @param {string} border
 * @param {string} white
 * @param {string} [black]
 * @returns {Frame}
 */
export function setOut(side, border, white, black = '') {
  const cells = Array(side * side).fill('.');
  for (const [letter, names] of Object.entries({ w: white, b: black })) {
    for (const name of names.match(/\S+/g) ?? [])
      cells[(side - Number(name[1])) * side + name.charCodeAt(0) - 97] = letter;
  }
  return { width: side, height: side, border, cells: cells.join(''), generation: 0 };
}

/**
 * The frame with one square changed from empty to white, to black, and back.
 * @param {Frame} frame
 * @param {Place} place
 * @returns {Frame}
 */
export function pressed(frame, [column, row]) {
  const [cells, index] = [[...frame.cells], row * frame.width + column];
  cells[index] = 'wb.'['.wb'.indexOf(cells[index])];
  return { ...frame, cells: cells.join(''), reflections: [] };
}

/**
 * @param {Frame} frame
 * @param {AbortSignal} signal
 * @returns {Promise<Move>}
 */
export function explain(frame, signal) {
  return post('learn/explain', frame, signal);
}

/**
 * How long to take over showing a move: a reflection is slow enough to follow.
 * @param {Move} move
 */
export function pace(move) {
  return move.after.reflections?.length ? REFLECTION_MILLISECONDS : MOVE_MILLISECONDS;
}

/**
 * @param {MarkedSquare} square
 * @returns {Mark[]}
 */
export function marksOf({ at, change: { dies, born, double } }) {
  /** @type {Mark[]} */
  const marks = [];
  if (born) marks.push({ at, kind: 'born', colour: born, label: t(`learn.mark.${born}`) });
  if (double) marks.push({ at, kind: 'ring', label: t('learn.mark.double') });
  if (dies) marks.push({ at, kind: 'dies', label: t('learn.mark.death') });
  return marks;
}

/** @param {Note[]} notes */
export function noteList(notes) {
  const item = (/** @type {Note} */ { name, text, verdict }) => {
    const slip = verdict && verdict !== 'right' && h('strong', {}, t(`learn.verdict.${verdict}`), '. ');
    return h('li', {}, h('b', {}, name), ' ', h('span', {}, slip, text));
  };
  return h('ul', { class: 'notes' }, notes.map(item));
}

/**
 * Keeps a page's state in its address without mounting it again, so that a reload or a change of language returns to it.
 * @param {string} path
 * @param {Record<string, string | number>} query
 */
export function remember(path, query) {
  history.replaceState(
    null,
    '',
    `#/learn/${path}?${new URLSearchParams(Object.entries(query).map((pair) => pair.map(String)))}`,
  );
}
