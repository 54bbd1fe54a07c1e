// The canvas: keeps it the size of its place, and draws the layers in order.

import { h, prefersReducedMotion } from '../../common/dom.js';
import { t } from '../../common/words.js';
import { moveCursor } from '../cursor.js';
import { listenToPointers } from '../pointer.js';
import { CHANGE_MILLISECONDS, drawCounters, drawReflections, REFLECTION_MILLISECONDS } from './counters.js';
import { drawField } from './field.js';
import { drawOverlays, drawZones } from './overlays.js';
import { readColours } from './scene.js';

/** @import {Lab} from '../lab.js' */
/** @import {Frame} from '../types.js' */

/** @param {Lab} lab */
export function stage(lab) {
  const canvas = h('canvas', { tabindex: '0', role: 'application', 'aria-label': t('lab.board-label') });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  const { camera } = lab.viewport;
  /** @type {Frame | null} */
  let shown = null;
  /** @type {Frame | null} */
  let before = null;
  let changedAt = Number.NEGATIVE_INFINITY;

  /** @param {Frame} frame */
  function ageOf(frame) {
    const now = performance.now();
    if (shown && shown.header.revision !== frame.header.revision) {
      // Changes that come faster than they fade would only flicker.
      before = now - changedAt > CHANGE_MILLISECONDS ? shown : null;
      changedAt = now;
    }
    if (JSON.stringify(before?.header.view) !== JSON.stringify(frame.header.view)) before = null;
    shown = frame;
    return prefersReducedMotion() ? Number.POSITIVE_INFINITY : now - changedAt;
  }

  lab.watch(() => {
    const { frame } = lab;
    if (!frame) return;
    const [width, height] = [camera.x, camera.y].map((axis) => Math.round(axis.pixels * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.clearRect(0, 0, width, height);
    context.save();
    context.scale(devicePixelRatio, devicePixelRatio);
    const age = ageOf(frame);
    const scene = { context, camera, frame, before, age, colours: readColours(canvas) };
    drawField(scene);
    if (lab.identity) drawZones(scene, lab.identity);
    drawCounters(scene, lab.preview);
    drawReflections(scene);
    drawOverlays(scene, lab);
    context.restore();
    canvas.dataset.tool = lab.tool;
    if (age < (frame.header.reflections?.length ? REFLECTION_MILLISECONDS : before ? CHANGE_MILLISECONDS : 0))
      lab.repaint();
  });

  const resizes = new ResizeObserver(([{ contentRect }]) => lab.viewport.resize(contentRect.width, contentRect.height));
  resizes.observe(canvas);
  addEventListener('themechange', () => lab.repaint(), { signal: lab.signal });
  lab.signal.addEventListener('abort', () => resizes.disconnect());
  // Tabbing to the board shows the cursor, which is its focus ring.
  canvas.addEventListener('keyup', ({ key }) => key === 'Tab' && moveCursor(lab, [0, 0], false));
  canvas.addEventListener('blur', () => lab.set({ cursor: null }));
  listenToPointers(lab, canvas);
  return canvas;
}
