// The canvas: fits the maze to it, and redraws while anything moves.

import { h } from '../../common/dom.js';
import { t } from '../../common/words.js';
import { caughtPustotels } from '../news.js';
import { fieldColours } from './colours.js';
import { drawGrain } from './grains.js';
import { drawHedges } from './hedges.js';
import { Motion } from './motion.js';
import { at, penOf } from './pen.js';
import { drawScene, PRIZE_SECONDS } from './scene.js';

/** @import {View} from '../types.js' */
/** @import {Prize} from './scene.js' */

/** In CSS pixels, so that a tiny maze is not blown up absurdly. */
const LARGEST_CELL = 72;
/** Cells kept free above the maze, for the signs over golovans in its top corridor. */
const HEADROOM = 0.25;
/** A pustotel is worth a multiple of this; the rest of a jump in the score is grain. */
const PRIZE_STEP = 200;

export class Field {
  element = h('canvas', { class: 'maze-field', role: 'img', tabindex: -1, 'aria-label': t('kolobok.field') });
  #motion = new Motion();
  /** @type {Prize[]} */
  #prizes = [];
  /** What is costly to draw, kept until the maze, the size or the theme changes. @type {Backdrop | null} */
  #backdrop = null;
  #request = 0;
  #lastFrame = 0;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const redraw = () => {
      this.#backdrop = null;
      this.#draw();
    };
    const observer = new ResizeObserver(redraw);
    observer.observe(this.element);
    addEventListener('themechange', redraw, { signal });
    signal.addEventListener('abort', () => {
      observer.disconnect();
      cancelAnimationFrame(this.#request);
    });
  }

  /**
   * @param {View} view
   * @param {View | null} previous of the same game
   */
  show(view, previous) {
    const follows = previous?.maze === view.maze;
    this.#motion.add(view, follows);
    const now = this.#motion.seconds;
    this.#prizes = this.#prizes.filter(({ since }) => follows && now - since < PRIZE_SECONDS);
    if (!follows) this.#backdrop = null;
    else if (view.stage === 'playing') {
      const [caught] = caughtPustotels(view, previous);
      const points = Math.floor((view.score - previous.score) / PRIZE_STEP) * PRIZE_STEP;
      if (caught && points) this.#prizes.push({ x: caught.x, y: caught.y, points, since: now });
    }
    if (this.#request) return;
    this.#lastFrame = performance.now();
    this.#request = requestAnimationFrame((time) => this.#animate(time));
  }

  /** @param {number} time */
  #animate(time) {
    this.#motion.advance(Math.max(0, time - this.#lastFrame) / 1000);
    this.#lastFrame = time;
    this.#draw();
    this.#request = this.#motion.hasCaughtUp ? 0 : requestAnimationFrame((next) => this.#animate(next));
  }

  #draw() {
    const view = this.#motion.current();
    if (!view) return;
    if (this.#backdrop?.pixelRatio !== devicePixelRatio) this.#backdrop = fit(this.element, view);
    const { cell, left, top, colours, hedges, grain } = this.#backdrop;
    const pen = penOf(this.element);
    pen.resetTransform();
    pen.clearRect(0, 0, this.element.width, this.element.height);
    pen.drawImage(hedges, left, top);
    for (const [y, row] of view.rows.entries()) {
      for (const { index } of row.matchAll(/\./g)) pen.drawImage(grain, left + index * cell, top + y * cell);
    }
    pen.setTransform(cell, 0, 0, cell, left + cell / 2, top + cell / 2);
    drawScene(pen, view, this.#prizes, this.#motion.seconds, colours);
  }
}

/** @typedef {ReturnType<typeof fit>} Backdrop */

/**
 * Sizes the canvas to its box. A cell is a whole number of device pixels, which keeps copied pictures crisp.
 * @param {HTMLCanvasElement} canvas
 * @param {View} view
 */
function fit(canvas, { rows, maze }) {
  const pixelRatio = devicePixelRatio;
  const [across, down] = [rows[0].length, rows.length];
  canvas.width = Math.round(canvas.clientWidth * pixelRatio);
  canvas.height = Math.round(canvas.clientHeight * pixelRatio);
  const largest = Math.min(canvas.width / across, canvas.height / (down + 2 * HEADROOM), LARGEST_CELL * pixelRatio);
  const cell = Math.max(1, Math.floor(largest));
  const left = Math.floor((canvas.width - across * cell) / 2);
  // On an upright phone the maze goes to the top, which leaves the space below to the thumb.
  const top = Math.floor(Math.min((canvas.height - down * cell) / 2, left + cell));
  const colours = fieldColours(maze);
  const hedges = picture(across, down, cell, (pen) => drawHedges(pen, rows, colours));
  return { pixelRatio, cell, left, top, colours, hedges, grain: picture(1, 1, cell, drawGrain) };
}

/**
 * @param {number} across in cells
 * @param {number} down
 * @param {number} cell in device pixels
 * @param {(pen: CanvasRenderingContext2D) => void} draw
 */
function picture(across, down, cell, draw) {
  const canvas = h('canvas', { width: across * cell, height: down * cell });
  const pen = penOf(canvas);
  pen.scale(cell, cell);
  at(pen, 0.5, 0.5, () => draw(pen));
  return canvas;
}
