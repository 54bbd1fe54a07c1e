// A golovan, or the pustotel that it becomes, drawn around (0, 0).

import { at, fill, outline, oval, VECTORS } from './pen.js';

/** @import {Golovan, Mood} from '../types.js' */
/** @import {Colours} from './colours.js' */
/** @import {Pen} from './pen.js' */

/** A broad head with two pointed ears. */
const HEAD =
  'M0 .3C-.3.3-.5.17-.5-.07Q-.5-.22-.42-.31Q-.48-.45-.43-.57Q-.29-.55-.21-.45Q0-.51.21-.45' +
  'Q.29-.55.43-.57Q.48-.45.42-.31Q.5-.22.5-.07C.5.17.3.3 0 .3Z';
const COATS = ['#96699f', '#b9654a', '#6c7fae', '#8b7a69', '#bb6985', '#4f918c'];
const DARK = '#33262e';
const FLASHES_A_SECOND = 2;

/**
 * @param {Pen} pen
 * @param {Omit<Golovan, 'x' | 'y'>} golovan
 * @param {number} index which one it is, for its coat
 * @param {number} seconds
 * @param {Colours} colours
 */
export function drawGolovan(pen, { facing, moving, mood }, index, seconds, colours) {
  const coat = COATS[index % COATS.length];
  const isHollow = mood === 'pustotel' || mood === 'warning';
  const isFlashing = mood === 'warning' && (seconds * FLASHES_A_SECOND) % 1 < 0.5;
  const hollowLine = isFlashing ? colours.alarm : colours.hollow;
  const stride = moving ? Math.sin(seconds * (mood === 'chasing' ? 26 : 17) + index) : 0;
  const [across, down] = mood === 'asleep' ? [0, 0.5] : VECTORS[facing];
  if (mood === 'asleep') pen.transform(0.9, 0, 0, 0.82 + 0.02 * Math.sin(seconds * 2.5 + index), 0, 0.16);
  else drawLegs(pen, isHollow ? hollowLine : colours.ink, stride, across);
  pen.translate(0, -0.03 * Math.abs(stride));
  pen.rotate(0.05 * stride);
  if (isHollow) {
    fill(pen, isFlashing ? `${coat}90` : colours.hollowFill, HEAD);
    outline(pen, hollowLine, 0.055, HEAD);
    at(pen, across * 0.08, down * 0.05, () => drawHollowFace(pen, hollowLine, across, down));
    return;
  }
  fill(pen, coat, HEAD);
  if (mood === 'chasing') outline(pen, colours.alarm, 0.07, HEAD);
  else outline(pen, `${DARK}b0`, 0.035, HEAD);
  fill(pen, '#ffe3d680', 'M-.38-.5L-.27-.42L-.37-.36ZM.38-.5L.27-.42L.37-.36Z');
  at(pen, across * 0.08, down * 0.05, () => drawFace(pen, mood, across, down));
}

/**
 * The sign over its head. Signs are drawn after all the creatures, so that none is hidden.
 * @param {Pen} pen
 * @param {Mood} mood
 * @param {number} seconds
 * @param {Colours} colours
 */
export function drawSign(pen, mood, seconds, colours) {
  if (mood === 'asleep') {
    pen.translate(0.42, -0.5 - 0.05 * Math.sin(seconds * 2.5));
    outline(pen, colours.ink, 0.04, 'M-.08-.02h.12l-.12.14h.12M.1-.28h.17l-.17.2h.17');
  } else if (mood === 'chasing' || mood === 'searching') {
    const isAlarm = mood === 'chasing';
    const [paper, ink] = isAlarm ? ['#d23f2c', '#ffffff'] : ['#fffdf6', DARK];
    pen.translate(0, -0.8);
    oval(pen, paper, 0, 0, isAlarm ? 0.3 : 0.27);
    outline(pen, ink, 0.03);
    outline(
      pen,
      ink,
      isAlarm ? 0.1 : 0.06,
      isAlarm ? 'M0-.16V.02' : 'M-.08-.08C-.08-.2.09-.2.09-.08C.09-.02 0-.02 0 .05',
    );
    oval(pen, ink, 0, 0.16, isAlarm ? 0.055 : 0.04);
  }
}

/**
 * @param {Pen} pen
 * @param {string} colour
 * @param {number} stride from -1 to 1
 * @param {number} across
 */
function drawLegs(pen, colour, stride, across) {
  for (const side of [-1, 1]) {
    const [x, y] = [side * (0.15 + 0.09 * stride * across), 0.47 - 0.08 * Math.max(0, side * stride)];
    outline(pen, colour, 0.06, `M${side * 0.13} .3L${x} ${y}`);
    oval(pen, colour, x + 0.04 * (across || side), y, 0.09, 0.048);
  }
}

/**
 * @param {Pen} pen
 * @param {Mood} mood
 * @param {number} across where it looks
 * @param {number} down
 */
function drawFace(pen, mood, across, down) {
  oval(pen, '#fff0dcb8', 0, 0.12, 0.19, 0.12);
  oval(pen, DARK, 0, 0.055, 0.058, 0.04);
  if (mood === 'chasing') {
    fill(pen, DARK, 'M-.11.13H.11C.09.26-.09.26-.11.13');
    fill(pen, '#ffffff', 'M-.09.13h.07l-.035.06ZM.02.13h.07l-.035.06Z');
  } else if (mood === 'roaming') outline(pen, DARK, 0.026, 'M-.09.14Q-.04.2 0 .13Q.04.2.09.14');
  else oval(pen, DARK, 0, 0.165, 0.03);
  for (const side of [-1, 1]) {
    at(pen, side * 0.18, -0.14, () => {
      if (mood === 'asleep') return outline(pen, DARK, 0.04, 'M-.09 0Q0 .1.09 0');
      oval(pen, '#fffdf6', 0, 0, 0.135, 0.145);
      oval(pen, DARK, across * 0.065, down * 0.07, 0.072);
      if (mood === 'chasing') outline(pen, DARK, 0.06, `M${side * 0.12}-.19L${side * -0.11}-.1`);
    });
  }
}

/**
 * @param {Pen} pen
 * @param {string} colour
 * @param {number} across where it looks
 * @param {number} down
 */
function drawHollowFace(pen, colour, across, down) {
  for (const side of [-1, 1]) {
    oval(pen, 'transparent', side * 0.17, -0.13, 0.11, 0.12);
    outline(pen, colour, 0.035);
    oval(pen, colour, side * 0.17 + across * 0.045, -0.13 + down * 0.05, 0.04);
  }
  outline(pen, colour, 0.035, 'M-.08.16Q0 .07.08.16');
}
