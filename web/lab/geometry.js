// Squares and rectangles. The origin is at a board's centre, and y grows downward.

/** @import {Area, Board, Frame, Square} from './types.js' */

/** @param {Board} board @returns {Area} */
export function boardArea({ width, height }) {
  return { x: -Math.floor(width / 2), y: -Math.floor(height / 2), width, height };
}

/** @param {Area} area @param {Square} square */
export function contains(area, [x, y]) {
  return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

/** Whether a square can be edited: on the board, or near enough to be named exactly.
 * @param {Board | null} board @param {Square} square */
export function isEditable(board, square) {
  return board ? contains(boardArea(board), square) : square.every(Number.isSafeInteger);
}

/** The nearest square of the board. @param {Board | null} board @param {Square} square @returns {Square} */
export function clampSquare(board, [x, y]) {
  if (!board) return [x, y];
  const area = boardArea(board);
  return [clamp(x, area.x, area.x + area.width - 1), clamp(y, area.y, area.y + area.height - 1)];
}

/** @param {number} value @param {number} least @param {number} most */
export function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}

/** @param {Square} one @param {Square} other @returns {Area} */
export function areaBetween([ax, ay], [bx, by]) {
  return { x: Math.min(ax, bx), y: Math.min(ay, by), width: Math.abs(ax - bx) + 1, height: Math.abs(ay - by) + 1 };
}

/** The squares of a straight line, without its first. @param {Square} from @param {Square} to @returns {Square[]} */
export function lineAfter([ax, ay], [bx, by]) {
  const length = Math.max(Math.abs(bx - ax), Math.abs(by - ay));
  return Array.from({ length }, (_, index) => {
    const part = (index + 1) / length;
    return [ax + Math.round((bx - ax) * part), ay + Math.round((by - ay) * part)];
  });
}

/** @param {Board | null} board */
export function isLettered(board) {
  return board !== null && board.width <= 26 && board.height <= 26;
}

/** @param {number} column */
export function fileName(column) {
  return String.fromCharCode('a'.charCodeAt(0) + column);
}

/** @param {Board | null} board @param {Square} square */
export function squareName(board, [x, y]) {
  if (!board || !isLettered(board)) return `${x}, ${y}`;
  const area = boardArea(board);
  return `${fileName(x - area.x)}${area.y + area.height - y}`;
}

/** What the two low bits of a frame's byte stand for. */
export const COUNTERS = /** @type {const} */ ([null, 'white', 'black']);

/** The counter on a square, or undefined where the frame does not tell. @param {Frame} frame @param {Square} square */
export function counterAt({ header: { view }, cells }, [x, y]) {
  const column = Number(BigInt(x) - BigInt(view.x));
  const row = Number(BigInt(y) - BigInt(view.y));
  if (view.scale > 0 || !contains({ ...view, x: 0, y: 0 }, [column, row])) return undefined;
  return COUNTERS[cells[row * view.width + column] & 3];
}
