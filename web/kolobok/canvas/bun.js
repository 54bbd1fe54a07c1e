// Kolobok himself, drawn around (0, 0).

import { at, fill, outline, oval, sparkle, TURN, VECTORS } from './pen.js';

/** @import {Direction} from '../types.js' */
/** @import {Pen} from './pen.js' */
/** @typedef {'content' | 'frightened' | 'delighted' | 'dazed'} Feeling */
/** @typedef {{facing: Direction | null, roll: number, feeling: Feeling, seconds: number}} Pose `roll` is in radians */

const RADIUS = 0.48;
const BROWN = '#5a3214';

/**
 * @param {Pen} pen
 * @param {Pose} pose
 */
export function drawKolobok(pen, { facing, roll, feeling, seconds }) {
  if (feeling === 'delighted') pen.translate(0, -0.22 * Math.abs(Math.sin(seconds * 7)));
  if (feeling === 'dazed') pen.transform(1.08, 0, 0, 0.88, 0, 0.05);
  drawCrust(pen, roll);
  const [across, down] = facing ? VECTORS[facing] : [0, 0];
  at(pen, across * 0.1, down * 0.08, () => {
    // The crust goes round, but the face only rocks, to stay readable.
    pen.rotate(0.2 * Math.sin(roll));
    drawFace(pen, feeling, across, down);
  });
  if (feeling !== 'dazed') return;
  for (const share of [0, 1 / 3, 2 / 3]) {
    const angle = seconds * 4 + share * TURN;
    sparkle(pen, '#e8792b', 0.42 * Math.cos(angle), -0.55 + 0.1 * Math.sin(angle), 0.14);
  }
}

/**
 * @param {Pen} pen
 * @param {number} roll
 */
function drawCrust(pen, roll) {
  const crust = pen.createRadialGradient(-0.1, -0.14, 0.05, 0, 0, RADIUS);
  crust.addColorStop(0, '#ffe6a3');
  crust.addColorStop(0.62, '#f5bd55');
  crust.addColorStop(1, '#d9862b');
  oval(pen, crust, 0, 0, RADIUS);
  outline(pen, '#96551a', 0.035);
  at(pen, 0, 0, () => {
    pen.rotate(roll);
    outline(pen, '#b5691f', 0.04, 'M-.17-.39l.04.08M-.01-.43l.01.09M.15-.4l-.02.08');
    for (const x of [-0.17, 0, 0.17]) oval(pen, '#fff3d0', x, 0.41 - Math.abs(x) / 4, 0.03, 0.016, -x * 5);
  });
}

/**
 * @param {Pen} pen
 * @param {Feeling} feeling
 * @param {number} across where he looks
 * @param {number} down
 */
function drawFace(pen, feeling, across, down) {
  for (const side of [-1, 1]) {
    oval(pen, '#ee6a4a90', side * 0.24, 0.08, 0.085, 0.068);
    at(pen, side * 0.14, -0.08, () => {
      if (feeling === 'dazed') outline(pen, BROWN, 0.04, 'M-.05-.05l.1.1m0-.1l-.1.1');
      else if (feeling === 'delighted') outline(pen, BROWN, 0.04, 'M-.06.02Q0-.08.06.02');
      else {
        const wide = feeling === 'frightened' ? 1.2 : 1;
        oval(pen, '#fffdf6', 0, 0, 0.082 * wide, 0.098 * wide);
        oval(pen, BROWN, across * 0.028, down * 0.035, 0.054, 0.064);
        oval(pen, '#ffffff', across * 0.028 - 0.018, down * 0.035 - 0.024, 0.018);
      }
    });
  }
  oval(pen, '#dd8a30', 0, 0.04, 0.045, 0.035);
  if (feeling === 'frightened') oval(pen, BROWN, 0, 0.19, 0.05, 0.062);
  else if (feeling === 'dazed') outline(pen, BROWN, 0.035, 'M-.1.2Q0 .12.1.2');
  else if (feeling === 'delighted') fill(pen, '#8c3320', 'M-.14.12H.14C.12.31-.12.31-.14.12');
  else outline(pen, BROWN, 0.038, 'M-.12.14Q0 .26.12.14');
}
