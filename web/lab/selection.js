// Selecting, and changing what is selected. A selection floats over the other counters for as long as it keeps its
// number, so giving a new one is what drops it.

import { oneAtATime } from '../common/gestures.js';
import { areaBetween, clampSquare, isEditable } from './geometry.js';
import { freshNumber, freshSeed } from './serial.js';

/** @import {Lab} from './lab.js' */
/** @import {Gesture} from './tools.js' */
/** @import {Area, Square} from './types.js' */

/** @param {Lab} lab @param {Area} area */
export function select(lab, area) {
  const selection = { ...area, number: freshNumber() };
  lab.set({ tool: 'select', selection });
  return selection;
}

/** @param {Lab} lab */
export function selectAll(lab) {
  if (!lab.header?.bounds) return;
  const { x, y, width, height } = lab.header.bounds;
  const area = { x: Number(x), y: Number(y), width: Number(width), height: Number(height) };
  if (Object.values(area).every(Number.isSafeInteger)) select(lab, area);
}

/** A click without a drag only drops the selection. @param {Lab} lab @param {Square} start @returns {Gesture} */
export function dragOutSelection(lab, start) {
  lab.set({ selection: null });
  return {
    move(square) {
      const [from, to] = [clampSquare(lab.board, start), clampSquare(lab.board, square)];
      if (isEditable(lab.board, from) && isEditable(lab.board, to)) select(lab, areaBetween(from, to));
    },
  };
}

/** @param {Lab} lab @param {Area} selection @param {Square} start @returns {Gesture} */
export function dragSelection(lab, selection, start) {
  const stroke = freshNumber();
  let wanted = [selection.x, selection.y];
  let sent = wanted;
  const hasMoved = () => lab.selection !== null && String(sent) !== String(wanted);
  const send = () => {
    sent = wanted;
    return change(lab, { 'move-to': wanted }, stroke);
  };
  // On a large board a move takes a while, so those that the pointer has passed meanwhile are skipped.
  const follow = oneAtATime(async () => {
    while (hasMoved()) await send();
  });
  return {
    move([x, y]) {
      wanted = [selection.x + x - start[0], selection.y + y - start[1]];
      follow();
    },
    finish: () => hasMoved() && send(),
  };
}

/**
 * Changes the selection, or without one the whole position.
 * @param {Lab} lab
 * @param {string | object} what
 * @param {number} [stroke] changes with the same number are one undo step
 */
export function change(lab, what, stroke) {
  return lab.edit('change', { area: lab.selection, change: what, seed: freshSeed(), stroke });
}
