// Mouse, pen and touch on the board: one pointer uses the tool, two pan and pinch, the wheel zooms.

import { isRepeat } from '../common/gestures.js';
import { isEditable } from './geometry.js';
import { useTool } from './tools.js';

/** @import {Lab} from './lab.js' */
/** @import {Gesture} from './tools.js' */
/** @typedef {[number, number]} Pixel */

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;
/** A finger may drift this many pixels and still be the first of a pinch. */
const TOUCH_SLOP = 8;
const WHEEL_PIXELS_TO_DOUBLE = 300;
const WHEEL_LINE_PIXELS = 33;

/** @param {Lab} lab @param {HTMLCanvasElement} canvas */
export function listenToPointers(lab, canvas) {
  const { viewport } = lab;
  /** @type {Map<number, Pixel>} */
  const pointers = new Map();
  /** @type {Gesture | 'pan' | null} */
  let gesture = null;
  /** Where a finger came down that has not yet drawn. @type {Pixel | null} */
  let touch = null;
  /** The tool of a mouse or a pen that has just come down. @type {Lab['tool'] | null} */
  let pressedTool = null;

  /** @param {MouseEvent} event @returns {Pixel} */
  const pixelOf = (event) => [event.offsetX, event.offsetY];
  /** @param {Pixel} pixel */
  const squareAt = (pixel) => viewport.camera.squareAt(...pixel);

  function landTouch() {
    if (touch) gesture = useTool(lab, squareAt(touch));
    touch = null;
  }

  function finish() {
    if (gesture !== 'pan') gesture?.finish?.();
    gesture = null;
    touch = null;
    pressedTool = null;
  }

  /** @param {Pixel} before @param {Pixel} after @param {Pixel | undefined} other */
  function panAndPinch(before, after, other) {
    viewport.pan((after[0] - before[0]) / pointers.size, (after[1] - before[1]) / pointers.size);
    if (!other) return;
    const factor = Math.max(distance(after, other), 1) / Math.max(distance(before, other), 1);
    viewport.zoom(factor, (after[0] + other[0]) / 2, (after[1] + other[1]) / 2);
  }

  canvas.addEventListener('pointerdown', (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pixelOf(event));
    finish();
    lab.set({ cursor: null });
    // A pen cannot aim at squares smaller than a pixel.
    const blind = viewport.camera.size < 1 && lab.tool !== 'select' && lab.tool !== 'stamp';
    if (pointers.size > 1 || lab.tool === 'pan' || event.button === MIDDLE_BUTTON || blind) gesture = 'pan';
    else if (event.pointerType === 'touch') touch = mayAct(event) ? pixelOf(event) : null;
    else if (event.button !== RIGHT_BUTTON) pressedTool = lab.tool;
    else if (lab.tool === 'white' || lab.tool === 'black') pressedTool = lab.tool === 'white' ? 'black' : 'white';
    else gesture = 'pan';
  });

  // Only this event, which follows at once, tells the second press of a double click.
  canvas.addEventListener('mousedown', (event) => {
    if (pressedTool && mayAct(event)) gesture = useTool(lab, squareAt(pixelOf(event)), pressedTool);
  });

  /** A second press would rub out what the first has drawn, but it may well begin to drag a selection.
   * @param {MouseEvent} event */
  const mayAct = (event) => lab.tool === 'select' || !isRepeat(event);

  canvas.addEventListener('pointermove', (event) => {
    const [before, after] = [pointers.get(event.pointerId), pixelOf(event)];
    const square = squareAt(after);
    lab.set({ hover: isEditable(lab.board, square) ? square : null });
    if (!before) return;
    pointers.set(event.pointerId, after);
    if (touch && distance(touch, after) > TOUCH_SLOP) landTouch();
    if (gesture === 'pan') panAndPinch(before, after, [...pointers].find(([id]) => id !== event.pointerId)?.[1]);
    else gesture?.move?.(square);
  });

  for (const type of /** @type {const} */ (['pointerup', 'pointercancel'])) {
    canvas.addEventListener(type, (event) => {
      pointers.delete(event.pointerId);
      if (type === 'pointerup') landTouch();
      if (pointers.size === 0) finish();
    });
  }

  canvas.addEventListener('pointerleave', () => lab.set({ hover: null }));
  // Above the floor: iOS opens no menu on a canvas.
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  // Above the floor: on iOS two fingers zoom instead.
  canvas.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      if (gesture && gesture !== 'pan') return;
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PIXELS);
      // A touchpad's pinch arrives as small turns of the wheel with Ctrl held.
      viewport.zoom(2 ** ((-pixels * (event.ctrlKey ? 3 : 1)) / WHEEL_PIXELS_TO_DOUBLE), ...pixelOf(event));
    },
    { passive: false },
  );
}

/** @param {Pixel} one @param {Pixel} other */
function distance(one, other) {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}
