// Everything that moves over the hedges: magic grains, gazes, creatures and floating points.

import { drawKolobok } from './bun.js';
import { drawGolovan, drawSign } from './golovan.js';
import { drawMagicGrain } from './grains.js';
import { VIEWS_A_SECOND } from './motion.js';
import { at, outline, oval } from './pen.js';

/** @import {View, Walker} from '../types.js' */
/** @import {Feeling} from './bun.js' */
/** @import {Colours} from './colours.js' */
/** @import {Pen} from './pen.js' */
/** @typedef {{x: number, y: number, points: number, since: number}} Prize */

export const PRIZE_SECONDS = 1.2;
/** Slower than a real ball of his size, whose crust would be a blur. */
const RADIANS_A_CELL = 1.6;

/**
 * @param {Pen} pen
 * @param {View} view
 * @param {Prize[]} prizes
 * @param {number} seconds
 * @param {Colours} colours
 */
export function drawScene(pen, view, prizes, seconds, colours) {
  const { rows, kolobok, golovans, stage } = view;
  for (const [y, row] of rows.entries()) {
    for (const { index } of row.matchAll(/\*/g)) at(pen, index, y, () => drawMagicGrain(pen, seconds));
  }
  if (stage === 'ready') drawBeacon(pen, view, colours);
  for (const golovan of golovans) {
    if (golovan.mood === 'chasing' && stage === 'playing') drawGaze(pen, golovan, kolobok, colours);
  }
  for (const { x, y } of [kolobok, ...golovans]) oval(pen, colours.shadow, x, y + 0.46, 0.36, 0.1);
  for (const [index, golovan] of golovans.entries()) {
    const pose = { ...golovan, moving: golovan.moving && stage === 'playing' };
    at(pen, golovan.x, golovan.y, () => drawGolovan(pen, pose, index, seconds, colours));
  }
  const pose = {
    facing: stage === 'playing' || stage === 'ready' ? kolobok.facing : null,
    roll: (kolobok.x + kolobok.y) * RADIANS_A_CELL,
    feeling: feelingIn(view),
    seconds,
  };
  at(pen, kolobok.x, kolobok.y, () => drawKolobok(pen, pose));
  for (const { x, y, mood } of golovans) at(pen, x, y, () => drawSign(pen, mood, seconds, colours));
  for (const prize of prizes) drawPrize(pen, prize, seconds, colours);
}

/**
 * @param {View} view
 * @returns {Feeling}
 */
function feelingIn({ stage, golovans }) {
  if (stage === 'caught' || stage === 'lost') return 'dazed';
  if (stage === 'cleared' || stage === 'won') return 'delighted';
  return golovans.some(({ mood }) => mood === 'chasing') ? 'frightened' : 'content';
}

/**
 * A ring closes in on Kolobok before the start, so that the eye finds him.
 * @param {Pen} pen
 * @param {View} view
 * @param {Colours} colours
 */
function drawBeacon(pen, { kolobok, stage_ticks }, colours) {
  const share = ((stage_ticks / VIEWS_A_SECOND) * 1.5) % 1;
  at(pen, kolobok.x, kolobok.y, () => {
    pen.globalAlpha = Math.sin(share * Math.PI);
    oval(pen, '#f5bd5530', 0, 0, 1.5 - share);
    outline(pen, colours.isDark ? '#f5bd55' : '#d9862b', 0.07);
  });
}

/**
 * @param {Pen} pen
 * @param {Walker} golovan
 * @param {Walker} kolobok
 * @param {Colours} colours
 */
function drawGaze(pen, golovan, kolobok, colours) {
  const [across, down] = [kolobok.x - golovan.x, kolobok.y - golovan.y];
  // The beam keeps to the corridor, even while he is slipping round its corner.
  const [length, angle] =
    Math.abs(across) > Math.abs(down)
      ? [Math.abs(across), Math.atan2(0, across)]
      : [Math.abs(down), Math.atan2(down, 0)];
  at(pen, golovan.x, golovan.y, () => {
    pen.rotate(angle);
    const beam = pen.createLinearGradient(0, 0, length, 0);
    beam.addColorStop(0, `${colours.alarm}a0`);
    beam.addColorStop(1, `${colours.alarm}38`);
    pen.fillStyle = beam;
    pen.fill(new Path2D(`M0-.14L${length}-.42V.42L0 .14Z`));
  });
}

/**
 * @param {Pen} pen
 * @param {Prize} prize
 * @param {number} seconds
 * @param {Colours} colours
 */
function drawPrize(pen, { x, y, points, since }, seconds, colours) {
  const share = Math.max(0, seconds - since) / PRIZE_SECONDS;
  at(pen, x, y - 0.4 - 0.7 * share, () => {
    // Browsers have a smallest font size, far above one unit.
    pen.scale(1 / 32, 1 / 32);
    pen.globalAlpha = Math.max(0, 1 - share ** 4);
    pen.font = '700 24px system-ui, sans-serif';
    pen.textAlign = 'center';
    pen.lineWidth = 6;
    pen.strokeStyle = colours.floor;
    pen.fillStyle = colours.ink;
    pen.strokeText(`+${points}`, 0, 0);
    pen.fillText(`+${points}`, 0, 0);
  });
}
