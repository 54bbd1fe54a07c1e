// Wheat grains, plain and magic, each drawn around (0, 0).

import { fill, outline, oval, sparkle, TURN } from './pen.js';

/** @import {Pen} from './pen.js' */

const KERNEL = 'M0-.17C.11-.09.12.15 0 .16C-.12.15-.11-.09 0-.17';

/** @param {Pen} pen */
export function drawGrain(pen) {
  pen.rotate(0.6);
  fill(pen, '#dfa63c', KERNEL);
  outline(pen, '#b07a22', 0.018, KERNEL);
  outline(pen, '#a06c1c', 0.022, 'M0-.06V.1');
}

/**
 * @param {Pen} pen
 * @param {number} seconds
 */
export function drawMagicGrain(pen, seconds) {
  const glow = pen.createRadialGradient(0, 0, 0.1, 0, 0, 0.6);
  glow.addColorStop(0, '#5cc4f0b0');
  glow.addColorStop(1, '#5cc4f000');
  oval(pen, glow, 0, 0, 0.6);
  for (const share of [0, 1 / 3, 2 / 3]) {
    const angle = share * TURN + seconds * 0.8;
    const size = 0.1 + 0.035 * Math.sin(seconds * 4 + share * TURN);
    sparkle(pen, '#3aa5d8', 0.42 * Math.cos(angle), 0.42 * Math.sin(angle), size);
  }
  const swell = 1.9 + 0.12 * Math.sin(seconds * 4);
  pen.scale(swell, swell);
  pen.rotate(0.6);
  fill(pen, '#f2fbff', KERNEL);
  outline(pen, '#2b86b5', 0.024, KERNEL);
  outline(pen, '#2b86b5', 0.02, 'M0-.06V.1');
}
