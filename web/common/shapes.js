// What stands on a small board's squares: counters and marks, each drawn around (0, 0).

import { svg } from './dom.js';

/**
 * Kinds differ in shape, not only in hue:
 * `dies` a cross; `born` a small counter of `colour`, or a dot without one; `stack` Conway's second counter;
 * `ghost` an imaginary counter, which may be off the board; `ring` a ring, for parents or a hint;
 * `taken` a minus over a counter that is being taken off;
 * `zone` a tinted square; `good` and `bad` a tick or an exclamation mark in the corner.
 * @typedef {object} Mark
 * @property {[number, number]} at column and row
 * @property {'dies' | 'born' | 'stack' | 'ghost' | 'taken' | 'ring' | 'zone' | 'good' | 'bad'} kind
 * @property {string} [colour]
 * @property {string} [label] what a screen reader says of it
 */

/** The side of a square. */
export const SIZE = 40;

/** @param {string} colour */
export function counterShape(colour) {
  return svg(
    'g',
    { class: `counter ${colour}` },
    svg('circle', { r: 16 }),
    svg('circle', { class: 'groove', r: 10.5 }),
  );
}

/** @param {Mark} mark */
export function markShape({ kind, colour }) {
  const badge = (/** @type {string} */ d) => [svg('circle', { cx: 12, cy: -12, r: 7 }), svg('path', { d })];
  const shapes = {
    dies: () => ['halo', 'line'].map((part) => svg('path', { class: part, d: 'M-7-7L7 7M7-7L-7 7' })),
    born: () => [
      svg('circle', { class: 'outline', r: 15 }),
      colour ? counterShape(colour) : svg('circle', { class: 'dot', r: 6 }),
    ],
    stack: () => [counterShape(colour ?? 'black')],
    ghost: () => [counterShape(colour ?? 'white')],
    taken: () => [svg('circle', { r: 17 }), svg('path', { d: 'M-7 0H7' })],
    ring: () => [svg('circle', { r: 18 })],
    zone: () => [svg('rect', { x: -19, y: -19, width: 38, height: 38 })],
    good: () => badge('M8.5-12l2.5 2.5 4.5-5'),
    bad: () => badge('M12-15.5v4M12-8.5v.1'),
  };
  return svg('g', { class: `mark ${kind}` }, shapes[kind]());
}
