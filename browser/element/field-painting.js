// Drawing a scene's pixels: round counters when near, plain cells further off, and density beyond that.

import { drawCounter } from '../../web/common/paint.js';
import { CELLS, DENSITY, sheetOf } from '../../web/lab/canvas/pixels.js';

/** @import {Place} from '../../web/common/board.js' */
/** @import {Palette} from '../../web/common/paint.js' */
/** @import {Scene} from './types.js' */
/** @typedef {{left: number, top: number, width: number}} Shot what the canvas shows, in the pixels of a view */

/** The least sides of a square, in CSS pixels, at which counters are round and the grid is drawn. */
const ROUND_SIZE = 7;
const GRID_SIZE = 5;
/** A smaller square is no more than a dot. */
const DOT_SIZE = 1.5;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Scene} scene
 * @param {Shot} shot
 * @param {Place | null} cursor
 */
export function paintField(canvas, { view, pixels, border }, shot, cursor) {
  const context = canvas.getContext('2d');
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (!context || !width || !height) return;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.clearRect(0, 0, width, height);

  const style = getComputedStyle(canvas);
  const tokens = ['white', 'black', 'rim', 'accent'].map((name) => [name, style.getPropertyValue(`--${name}`)]);
  const colours = /** @type {Palette} */ (Object.fromEntries(tokens));
  const size = width / shot.width;
  const [left, top] = [-shot.left * size, -shot.top * size];
  const closeness = view.scale === 0 ? size / devicePixelRatio : 0;
  if (closeness >= GRID_SIZE) {
    context.fillStyle = '#00000016';
    for (let x = left % size; x < width; x += size) context.fillRect(Math.round(x), 0, 1, height);
    for (let y = top % size; y < height; y += size) context.fillRect(0, Math.round(y), width, 1);
  }
  if (closeness >= ROUND_SIZE) {
    for (const [index, pixel] of pixels.entries()) {
      if (pixel === 0) continue;
      const x = left + ((index % view.width) + 0.5) * size;
      const y = top + (Math.floor(index / view.width) + 0.5) * size;
      drawCounter(context, colours, pixel === 1 ? 'white' : 'black', x, y, size);
    }
  } else {
    // Shrinking without smoothing would drop whole rows of counters.
    context.imageSmoothingEnabled = size < 1;
    const sheet = sheetOf(pixels, view, view.scale === 0 ? CELLS : DENSITY);
    // From afar a glider on the plane is one faint dot, so dots there are thickened.
    const nudges = border === null && closeness < DOT_SIZE ? [0, devicePixelRatio] : [0];
    for (const x of nudges) {
      for (const y of nudges) context.drawImage(sheet, left + x, top + y, view.width * size, view.height * size);
    }
  }
  if (cursor) {
    context.strokeStyle = colours.accent;
    context.lineWidth = 2 * devicePixelRatio;
    context.strokeRect(left + cursor[0] * size, top + cursor[1] * size, size, size);
  }
}
