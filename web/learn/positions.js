// The positions that the reader starts from, changes, and comes back to.

/** @import {Colour, Frame, Place} from '../common/board.js' */
/** What is stored of a frame. @typedef {{cells: string, generation?: number, reserve?: Record<Colour, number>}} Position */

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
 * @returns {Position}
 */
export function positionOf({ cells, generation, reserve }) {
  return { cells, generation, reserve };
}

/**
 * @param {Position} position
 * @param {Frame} board any frame of its board
 * @returns {Frame}
 */
export function frameOf({ cells, generation, reserve }, { width, height, border }) {
  return { width, height, border, cells, generation, reserve };
}

/**
 * Whether a stored value is a position on this board.
 * @param {any} stored
 * @param {Frame} board
 */
export function isPositionOn({ cells, generation, reserve = { white: 0, black: 0 } }, board) {
  const areCounts = [generation, reserve.white, reserve.black].every(
    (count) => Number.isSafeInteger(count) && count >= 0,
  );
  return areCounts && /^[.wb]+$/.test(cells) && cells.length === board.cells.length;
}
