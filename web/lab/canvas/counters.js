// The position: round counters when near, plain cells further off, and density beyond a pixel a square.

import { COUNTERS, clamp } from '../geometry.js';
import { CELLS, DENSITY, PREVIEW, sheetOf } from './pixels.js';
import { COUNTER_SIZE, putCounter } from './scene.js';

/** @import {Scene} from './scene.js' */

export const CHANGE_MILLISECONDS = 140;
export const REFLECTION_MILLISECONDS = 600;

/** @param {Scene} scene @param {boolean} preview */
export function drawCounters(scene, preview) {
  const { scale } = scene.frame.header.view;
  if (scale === 0 && scene.camera.size >= COUNTER_SIZE) drawRound(scene, preview);
  else drawCells(scene, scale > 0 ? DENSITY : preview ? PREVIEW : CELLS);
}

/** @param {Scene} scene @param {Uint32Array} table */
function drawCells({ context, camera, frame: { header, cells } }, table) {
  const { x, y, width, height, scale } = header.view;
  const target = camera.project({
    x,
    y,
    width: String(BigInt(width) << BigInt(scale)),
    height: String(BigInt(height) << BigInt(scale)),
  });
  context.imageSmoothingEnabled = false;
  context.drawImage(sheetOf(cells, header.view, table), target.x, target.y, target.width, target.height);
  context.imageSmoothingEnabled = true;
}

/** @param {Scene} scene @param {boolean} preview */
function drawRound(scene, preview) {
  const { camera, frame, before, age } = scene;
  const { view } = frame.header;
  const [left, top] = [camera.x.toPixel(view.x, camera.size), camera.y.toPixel(view.y, camera.size)];
  const done = Math.min(age / CHANGE_MILLISECONDS, 1);
  const earlier = before && done < 1 ? before.cells : frame.cells;
  for (let index = 0; index < frame.cells.length; index++) {
    const byte = frame.cells[index];
    if (byte === 0 && earlier[index] === 0) continue;
    const [was, now, next] = [COUNTERS[earlier[index] & 3], COUNTERS[byte & 3], COUNTERS[(byte >> 2) & 3]];
    /** @type {[number, number]} */
    const centre = [
      left + ((index % view.width) + 0.5) * camera.size,
      top + (Math.floor(index / view.width) + 0.5) * camera.size,
    ];
    if (was && was !== now) putCounter(scene, centre, was, 1, 1 - done);
    if (now) putCounter(scene, centre, now, was === now ? 1 : 0.6 + 0.4 * done, was === now ? 1 : done);
    if (preview && next && next !== now) putCounter(scene, centre, next, 0.4);
    else if (preview && now && !next) drawCross(scene, centre);
  }
}

/** @param {Scene} scene @param {[number, number]} centre */
function drawCross({ context, camera: { size }, colours }, [x, y]) {
  const arm = size * 0.12;
  context.strokeStyle = colours.warning;
  context.lineWidth = Math.max(size * 0.055, 1.5);
  context.beginPath();
  for (const slope of [arm, -arm]) {
    context.moveTo(x - arm, y - slope);
    context.lineTo(x + arm, y + slope);
  }
  context.stroke();
}

/** A ghost appears on the edge and flips onto its square, leaving a trace. @param {Scene} scene */
export function drawReflections(scene) {
  const { context, camera, colours, frame, age } = scene;
  if (camera.size < COUNTER_SIZE) return;
  const flown = clamp((age / REFLECTION_MILLISECONDS - 0.25) / 0.75, 0, 1);
  for (const { from, to, colour, fate } of frame.header.reflections ?? []) {
    const [outside, [x, y]] = [camera.centreOf(from), camera.centreOf(to)];
    /** The point that part of the way from the ghost's square to its target. @param {number} part @returns {[number, number]} */
    const along = (part) => [outside[0] + (x - outside[0]) * part, outside[1] + (y - outside[1]) * part];
    // A fitted board leaves no room for a whole square outside, so the ghost hugs the edge.
    const start = 0.11;
    context.strokeStyle = colours.reflection;
    context.lineWidth = Math.max(camera.size * 0.03, 1.5);
    context.setLineDash([camera.size * 0.07, camera.size * 0.08]);
    context.beginPath();
    context.moveTo(...along(start + 0.14));
    context.lineTo(...along(0.78));
    context.stroke();
    context.setLineDash([]);
    putCounter(scene, along(start), colour, 0.62);
    for (const [[cx, cy], radius] of /** @type {const} */ ([
      [along(start), 0.27],
      [along(1), 0.44],
    ])) {
      context.beginPath();
      context.arc(cx, cy, camera.size * radius, 0, 2 * Math.PI);
      context.stroke();
    }
    if (flown < 1) putCounter(scene, along(start + (1 - start) * flown), colour, 0.62 + 0.38 * flown, 0.8);
    else if (fate === 'reserve') drawPoint(scene, [x + camera.size * 0.3, y - camera.size * 0.3]);
  }
}

/** @param {Scene} scene @param {[number, number]} centre */
function drawPoint({ context, camera: { size }, colours }, [x, y]) {
  context.fillStyle = colours.reflection;
  context.beginPath();
  context.arc(x, y, size * 0.17, 0, 2 * Math.PI);
  context.fill();
  context.fillStyle = 'white';
  context.font = `700 ${size * 0.18}px system-ui, sans-serif`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillText('+1', x, y);
}
