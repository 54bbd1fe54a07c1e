// What each tool does to a square, whether a pointer or the keyboard chose it.

import { clampSquare, contains, counterAt, isEditable, lineAfter } from './geometry.js';
import { change, dragOutSelection, dragSelection } from './selection.js';
import { freshNumber } from './serial.js';

/** @import {Lab, Stamp} from './lab.js' */
/** @import {Area, Square} from './types.js' */
/** @typedef {{move?(square: Square): void, finish?(): void}} Gesture */

const ORIENTATIONS = [
  'identity',
  'turn-right',
  'half-turn',
  'turn-left',
  'flip-left-right',
  'flip-antidiagonal',
  'flip-top-bottom',
  'flip-diagonal',
];
/** For each turn, the place in that list to which it takes each orientation. */
const TURNED = {
  'turn-right': [1, 2, 3, 0, 5, 6, 7, 4],
  'flip-left-right': [4, 7, 6, 5, 0, 3, 2, 1],
  'flip-top-bottom': [6, 5, 4, 7, 2, 1, 0, 3],
};

/** Each change to the stamp starts from the last, however fast the keys come. */
let lastTurn = Promise.resolve();

/** Starts using the current tool on a square. @param {Lab} lab @param {Square} square @returns {Gesture} */
export function useTool(lab, square, tool = lab.tool) {
  const { selection } = lab;
  if (tool === 'select') {
    return selection && contains(selection, square)
      ? dragSelection(lab, selection, square)
      : dragOutSelection(lab, square);
  }
  if (tool === 'pan' || !isEditable(lab.board, square)) return {};
  if (tool !== 'stamp') return draw(lab, square, tool === 'erase' ? null : tool);
  if (lab.stamp) {
    const { x, y } = stampArea(lab, lab.stamp, square);
    lab.edit('stamp', { text: lab.stamp.text, symmetry: lab.stamp.symmetry, swapped: lab.stamp.swapped, x, y });
  }
  return {};
}

/** A stroke that starts on a counter of the pen's colour erases.
 * @param {Lab} lab @param {Square} start @param {string | null} pen @returns {Gesture} */
function draw(lab, start, pen) {
  const counter = lab.frame && counterAt(lab.frame, start) === pen ? null : pen;
  const stroke = freshNumber();
  let last = start;
  lab.edit('paint', { squares: [start], counter, stroke });
  return {
    move(square) {
      const squares = lineAfter(last, square).filter((each) => isEditable(lab.board, each));
      last = square;
      if (squares.length > 0) lab.edit('paint', { squares, counter, stroke });
    },
  };
}

/** @param {Lab} lab @param {Area} area @returns {Area} */
function keptOnBoard({ board }, { x, y, width, height }) {
  const [right, bottom] = clampSquare(board, [x + width - 1, y + height - 1]);
  const [left, top] = clampSquare(board, [right - width + 1, bottom - height + 1]);
  return { x: left, y: top, width, height };
}

/** Where a stamp held over a square would land. @param {Lab} lab @param {Stamp} stamp @param {Square} square */
export function stampArea(lab, { shape: { width, height } }, [x, y]) {
  return keptOnBoard(lab, { x: x - Math.floor(width / 2), y: y - Math.floor(height / 2), width, height });
}

/** Swaps the colours of the stamp in hand, or else of the selection. @param {Lab} lab */
export function swapColours(lab) {
  if (lab.tool !== 'stamp' || !lab.stamp) change(lab, 'swap-colours');
  else changeStamp(lab, ({ swapped }) => ({ swapped: !swapped }));
}

/** Turns the stamp in hand, or else the selection. @param {Lab} lab @param {keyof typeof TURNED} how */
export function turn(lab, how) {
  if (lab.tool !== 'stamp' || !lab.stamp) change(lab, { turn: how });
  else changeStamp(lab, ({ symmetry }) => ({ symmetry: ORIENTATIONS[TURNED[how][ORIENTATIONS.indexOf(symmetry)]] }));
}

/** @param {Lab} lab @param {(stamp: Stamp) => Partial<Stamp>} changes */
function changeStamp(lab, changes) {
  lastTurn = lastTurn.then(async () => {
    if (!lab.stamp) return;
    const { text, symmetry, swapped } = { ...lab.stamp, ...changes(lab.stamp) };
    // A click may come before the new shape does, and must already place it.
    lab.set({ stamp: { ...lab.stamp, symmetry, swapped } });
    await takeStamp(lab, text, symmetry, swapped);
  });
}

/** @param {Lab} lab @param {string} text a figure's name */
export async function takeStamp(lab, text, symmetry = 'identity', swapped = false) {
  const answer = await lab.attempt('shape', { text, symmetry, swapped });
  if (!answer) return;
  const shape = { width: answer.width, height: answer.height, counters: answer.counters };
  lab.set({ stamp: { text, symmetry, swapped, shape }, tool: 'stamp', selection: null });
}

/** @param {Lab} lab @param {Lab['tool']} tool */
export function chooseTool(lab, tool) {
  lab.set({ tool, selection: tool === 'select' || tool === 'pan' ? lab.selection : null });
}
