// Still pictures of the game's creatures and grains, for the cards and the count of lives.

import { h } from '../../common/dom.js';
import { drawKolobok } from './bun.js';
import { fieldColours } from './colours.js';
import { drawGolovan } from './golovan.js';
import { drawGrain, drawMagicGrain } from './grains.js';
import { at, penOf } from './pen.js';

/** @import {Feeling} from './bun.js' */
/** @import {Pen} from './pen.js' */

const bun = (/** @type {Feeling} */ feeling) => (/** @type {Pen} */ pen) =>
  drawKolobok(pen, { facing: null, roll: 0, feeling, seconds: 0 });

/** Each picture's width in cells, and how to draw it. @satisfies {Record<string, [number, (pen: Pen) => void]>} */
const PICTURES = {
  kolobok: [1.05, bun('content')],
  winner: [1.2, bun('delighted')],
  loser: [1.4, bun('dazed')],
  grain: [0.65, drawGrain],
  magic: [1.15, (pen) => drawMagicGrain(pen, 0)],
  golovan: [
    1.25,
    (pen) => {
      // A picture is not redrawn when the theme changes, so its legs have to show on both.
      const colours = { ...fieldColours(1), ink: '#8a7660' };
      drawGolovan(pen, { facing: 'right', moving: false, mood: 'roaming' }, 0, 0, colours);
    },
  ],
};

/**
 * @param {keyof typeof PICTURES} name
 * @param {number} size the most CSS pixels that it is shown at; a canvas shrunk by more than half looks ragged
 */
export function portrait(name, size) {
  const pixels = Math.round(size * Math.max(2, devicePixelRatio));
  const canvas = h('canvas', { class: 'portrait', width: pixels, height: pixels, 'aria-hidden': 'true' });
  const [cells, draw] = PICTURES[name];
  const pen = penOf(canvas);
  pen.scale(pixels / cells, pixels / cells);
  at(pen, cells / 2, cells / 2, () => draw(pen));
  return canvas;
}
