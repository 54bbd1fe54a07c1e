// A frame's bytes as pixels, for the Lab and the element.

import { clamp } from '../geometry.js';

const WHITE = [255, 253, 246];
const BLACK = [20, 18, 16];
/** A lone counter in a vast cell must still be seen. */
const LEAST_OPACITY = 0.55;

/** A pixel for each value of a frame's byte. @param {(byte: number) => number[]} rgba */
function pixelTable(rgba) {
  return new Uint32Array(new Uint8ClampedArray(Array.from({ length: 256 }, (_, byte) => rgba(byte)).flat()).buffer);
}

/** @param {number} state @param {number} opacity */
const cellPixel = (state, opacity) => [...(state === 1 ? WHITE : BLACK), state ? 255 * opacity : 0];
export const CELLS = pixelTable((byte) => cellPixel(byte & 3, 1));
export const PREVIEW = pixelTable((byte) =>
  byte & 3 ? cellPixel(byte & 3, byte >> 2 ? 1 : 0.65) : cellPixel(byte >> 2, 0.3),
);
export const DENSITY = pixelTable((byte) => {
  const [white, black] = [byte & 15, byte >> 4];
  if (byte === 0) return [0, 0, 0, 0];
  // An even mixture would be the grey of the field, so the commoner colour is exaggerated.
  const whiteness = clamp(((white - black) / (white + black)) * 2 + 0.3, 0, 1);
  const mixed = WHITE.map((value, channel) => value * whiteness + BLACK[channel] * (1 - whiteness));
  return [...mixed, 255 * (LEAST_OPACITY + (white + black) / 12)];
});

const sheet = new OffscreenCanvas(1, 1);

/**
 * A canvas with a pixel for each byte, which lasts until the next call.
 * @param {Uint8Array} cells
 * @param {{width: number, height: number}} size
 * @param {Uint32Array} table
 */
export function sheetOf(cells, { width, height }, table) {
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let index = 0; index < pixels.length; index++) pixels[index] = table[cells[index]];
  Object.assign(sheet, { width, height });
  sheet.getContext('2d')?.putImageData(image, 0, 0);
  return sheet;
}
