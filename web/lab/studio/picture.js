// Paints the strokes that the host has worked out, and fades from each generation to the next.

import { h, prefersReducedMotion, svg } from '../../common/dom.js';

/** @typedef {{name: string, paper: string, samples: string[], pens: [width: number, ink: string][][]}} Paints */
/** @typedef {{start: string, size: number[], palettes: Paints[], frames: string[][]}} Film see src/app/studio.rs */

/** From the middle of an edge square to the picture's edge, in squares. */
const MARGIN = 1.2;

export class Picture {
  element = h('div', { class: 'board studio-picture', role: 'img' });
  /** @type {string[]} */
  #frame = [];
  /** @type {{size: number[], paints: Paints} | undefined} */
  #look;

  /** @param {number[]} size @param {Paints} paints */
  setLook(size, paints) {
    this.#look = { size, paints };
    this.show(this.#frame, 0);
  }

  /** @param {string[]} frame each coat's path @param {number} milliseconds */
  show(frame, milliseconds) {
    this.#frame = frame;
    if (!this.#look) return;
    const { size, paints } = this.#look;
    const viewBox = [-MARGIN, -MARGIN, ...size.map((side) => side - 1 + 2 * MARGIN)].join(' ');
    const strokes = frame.map((d, coat) =>
      paints.pens[coat].map(([width, stroke]) => svg('path', { d, stroke, 'stroke-width': width })),
    );
    const layer = h('div', {}, svg('svg', { viewBox }, strokes));
    layer.style.background = paints.paper;
    const fades = milliseconds > 0 && !prefersReducedMotion();
    // The last layer stays where it is, so that the browser need not paint it again.
    while (this.element.children.length > Number(fades)) this.element.firstElementChild?.remove();
    this.element.append(layer);
    if (fades) layer.animate({ opacity: [0, 1] }, milliseconds);
  }
}
