// Drawing and selecting from the keyboard.

import { areaBetween, clampSquare, isEditable } from './geometry.js';
import { change, select } from './selection.js';
import { useTool } from './tools.js';

/** @import {Lab} from './lab.js' */
/** @import {Square} from './types.js' */

/** The corner from which Shift and the arrows stretch the selection. @type {Square} */
let anchor = [0, 0];

/** Where the cursor is, or will first appear. @param {Lab} lab */
export function cursorOf({ cursor, board, viewport: { camera } }) {
  const square = cursor ?? clampSquare(board, camera.squareAt(camera.x.pixels / 2, camera.y.pixels / 2));
  return isEditable(board, square) ? square : null;
}

/** An arrow stretches the selection, or moves it, or moves the cursor.
 * @param {Lab} lab @param {Square} direction @param {boolean} stretch */
export function moveCursor(lab, [dx, dy], stretch) {
  const from = cursorOf(lab);
  if (lab.selection && !stretch && (dx || dy)) {
    lab.set({ cursor: null });
    change(lab, { move: [dx, dy] });
  } else if (from) {
    const cursor = lab.cursor || stretch ? clampSquare(lab.board, [from[0] + dx, from[1] + dy]) : from;
    if (!lab.selection || !lab.cursor) anchor = from;
    lab.set({ cursor });
    if (stretch) select(lab, areaBetween(anchor, cursor));
    lab.viewport.reveal(cursor);
  }
}

/** @param {Lab} lab @param {Lab['tool']} tool */
export function useAtCursor(lab, tool) {
  const cursor = lab.cursor ?? lab.hover ?? cursorOf(lab);
  if (!cursor) return;
  lab.set({ cursor });
  useTool(lab, cursor, tool);
}
