// What each tool does to a square, whether a pointer or the keyboard chose it.

import { areaBetween, clampSquare, contains, counterAt, isEditable, lineAfter } from './geometry.js';

/** @import {Lab, Stamp} from './lab.js' */
/** @import {Area, Square} from './types.js' */
/** @typedef {{move?(square: Square): void, finish?(): void}} Gesture */

export const TOOLS = /** @type {const} */ (['white', 'black', 'erase', 'select', 'stamp', 'pan']);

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

let strokes = 0;
let lastChange = Promise.resolve();

/** Starts using the current tool on a square. @param {Lab} lab @param {Square} square @returns {Gesture} */
export function useTool(lab, square, tool = lab.tool) {
  if (tool === 'select') {
    return lab.selection && contains(lab.selection, square) ? dragSelection(lab, square) : select(lab, square);
  }
  if (tool === 'pan' || !isEditable(lab.board, square)) return {};
  if (tool !== 'stamp') return draw(lab, square, tool === 'erase' ? null : tool);
  if (lab.stamp) {
    const { x, y } = stampArea(lab, lab.stamp, square);
    lab.edit('stamp', { text: lab.stamp.text, symmetry: lab.stamp.symmetry, colour: lab.stamp.colour, x, y });
  }
  return {};
}

/** A stroke that starts on a counter of the pen's colour erases.
 * @param {Lab} lab @param {Square} start @param {string | null} pen @returns {Gesture} */
function draw(lab, start, pen) {
  const counter = lab.frame && counterAt(lab.frame, start) === pen ? null : pen;
  const stroke = ++strokes;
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

/** A click without a drag drops the selection. @param {Lab} lab @param {Square} start @returns {Gesture} */
function select(lab, start) {
  lab.set({ selection: null });
  return {
    move(square) {
      const [from, to] = [clampSquare(lab.board, start), clampSquare(lab.board, square)];
      if (isEditable(lab.board, from) && isEditable(lab.board, to)) lab.set({ selection: areaBetween(from, to) });
    },
  };
}

/** @param {Lab} lab @param {Square} start @returns {Gesture} */
function dragSelection(lab, start) {
  return {
    move([x, y]) {
      if (!lab.selection) return;
      const wanted = { ...lab.selection, x: lab.selection.x + x - start[0], y: lab.selection.y + y - start[1] };
      const area = keptOnBoard(lab, wanted);
      lab.set({ drag: [area.x - lab.selection.x, area.y - lab.selection.y] });
    },
    async finish() {
      if (lab.drag?.some(Boolean)) await change(lab, { move: lab.drag });
      lab.set({ drag: null });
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

/** Changes the selection, or without one the whole position. @param {Lab} lab @param {string | object} what */
export function change(lab, what) {
  return inTurn(async () => {
    const answer = await lab.edit('change', { area: lab.selection ?? undefined, change: what });
    if (answer?.area && lab.selection) lab.set({ selection: asArea(answer.area) });
  });
}

/** Each change must know where the last left the selection or the stamp, however fast the keys come.
 * @param {() => Promise<void>} work */
function inTurn(work) {
  lastChange = lastChange.then(work, work);
  return lastChange;
}

/** Swaps the colours of the selection, or paints the stamp in hand the other colour and back. @param {Lab} lab */
export function swapColours(lab) {
  const { stamp } = lab;
  if (lab.tool !== 'stamp' || !stamp) return change(lab, 'swap-colours');
  const other = stamp.shape.counters[0]?.[2] === 'black' ? 'white' : 'black';
  return lab.set({ stamp: { ...stamp, colour: stamp.colour ? undefined : other } });
}

/** Turns the stamp in hand, or else the selection. @param {Lab} lab @param {keyof typeof TURNED} how */
export function turn(lab, how) {
  if (lab.tool !== 'stamp' || !lab.stamp) return change(lab, { turn: how });
  return inTurn(async () => {
    const { text, symmetry, colour } = /** @type {Stamp} */ (lab.stamp);
    await takeStamp(lab, text, ORIENTATIONS[TURNED[how][ORIENTATIONS.indexOf(symmetry)]], colour);
  });
}

/** @param {Lab} lab @param {string} text a figure's name or a pattern @param {Stamp['colour']} [colour] */
export async function takeStamp(lab, text, symmetry = 'identity', colour = undefined) {
  const shape = await lab.attempt('shape', { text, symmetry });
  if (shape) lab.set({ stamp: { text, symmetry, colour, shape }, tool: 'stamp', selection: null });
}

/** @param {Lab} lab @param {Lab['tool']} tool */
export function chooseTool(lab, tool) {
  lab.set({ tool, selection: tool === 'select' || tool === 'pan' ? lab.selection : null });
}

/** @param {Lab} lab */
export function selectAll(lab) {
  const area = lab.header?.bounds && asArea(lab.header.bounds);
  if (area && Object.values(area).every(Number.isSafeInteger)) lab.set({ tool: 'select', selection: area });
}

/** @param {Record<keyof Area, string | number>} bounds @returns {Area} */
function asArea({ x, y, width, height }) {
  return { x: Number(x), y: Number(y), width: Number(width), height: Number(height) };
}
