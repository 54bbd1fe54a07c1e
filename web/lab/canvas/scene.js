// What every layer of the canvas draws with.

import { h } from '../../common/dom.js';
import { drawCounter, palette } from '../../common/paint.js';
import { clamp } from '../geometry.js';

/** @import {Camera} from '../camera.js' */
/** @import {Area, Colour, Frame} from '../types.js' */

/**
 * @typedef {object} Scene
 * @property {CanvasRenderingContext2D} context
 * @property {Camera} camera
 * @property {Frame} frame
 * @property {Frame | null} before the frame that this one is replacing, while that is shown happening
 * @property {number} age milliseconds since the position changed; infinite where motion is unwelcome
 * @property {Colours} colours
 */

/** From this many pixels a square, counters are round. */
export const COUNTER_SIZE = 12;

/** @typedef {ReturnType<typeof readColours>} Colours */

/** The theme's colours and the Lab's own. @param {Element} element */
export function readColours(element) {
  const style = getComputedStyle(element);
  const [frame, mark, warning] = ['--sunken', '--lab-mark', '--lab-warning'].map((name) =>
    style.getPropertyValue(name),
  );
  return { ...palette(), frame, mark, warning };
}

/** Cuts a rectangle down to the screen and a margin, since a canvas cannot draw vast ones.
 * @param {Camera} camera @param {Area} area @returns {Area} */
export function onScreen(camera, { x, y, width, height }, margin = 64) {
  const [left, right] = [x, x + width].map((edge) => clamp(edge, -margin, camera.x.pixels + margin));
  const [top, bottom] = [y, y + height].map((edge) => clamp(edge, -margin, camera.y.pixels + margin));
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** @param {Scene} scene @param {Area} pixels @param {string} colour */
export function fillArea({ context, camera }, pixels, colour, opacity = 1) {
  const { x, y, width, height } = onScreen(camera, pixels);
  context.globalAlpha = opacity;
  context.fillStyle = colour;
  context.fillRect(x, y, width, height);
  context.globalAlpha = 1;
}

const SPRITE_MARGIN = 1.2;
/** @type {Partial<Record<Colour, {size: number, sprite: HTMLCanvasElement}>>} */
const sprites = {};

/** A counter is shaded once for each zoom, and copied to every square. @param {Colour} colour @param {number} size */
function spriteOf(colour, size) {
  const known = sprites[colour];
  if (known?.size === size) return known.sprite;
  const side = Math.ceil(size * SPRITE_MARGIN);
  const sprite = h('canvas', { width: side, height: side });
  const context = /** @type {CanvasRenderingContext2D} */ (sprite.getContext('2d'));
  context.shadowColor = '#00000050';
  context.shadowBlur = size * 0.07;
  context.shadowOffsetY = size * 0.035;
  context.arc(side / 2, side / 2, size * 0.4, 0, 2 * Math.PI);
  context.fill();
  context.shadowColor = 'transparent';
  drawCounter(context, palette(), colour, side / 2, side / 2, size);
  sprites[colour] = { size, sprite };
  return sprite;
}

/** A counter centred on a pixel. @param {Scene} scene @param {[number, number]} centre @param {Colour} colour */
export function putCounter({ context, camera: { size } }, [x, y], colour, scale = 1, opacity = 1) {
  context.globalAlpha = opacity;
  if (size >= COUNTER_SIZE) {
    const sprite = spriteOf(colour, size * devicePixelRatio);
    const side = (sprite.width / devicePixelRatio) * scale;
    const [left, top] = [x, y].map((centre) => Math.round((centre - side / 2) * devicePixelRatio) / devicePixelRatio);
    context.drawImage(sprite, left, top, side, side);
  } else {
    const side = Math.max(size * scale, 1);
    context.fillStyle = colour;
    context.fillRect(x - side / 2, y - side / 2, side, side);
  }
  context.globalAlpha = 1;
}
