// The layout that Learn, Puzzles and Azart share; styles/lesson.css arranges it for each screen.

import { h } from './dom.js';

/** @import {Child} from './dom.js' */
/**
 * On a phone the heading, the board, the controls and the verdict are in view together.
 * @typedef {object} Parts
 * @property {Child} [preface] what is read first, and may then be scrolled away
 * @property {Child} heading a line or two
 * @property {{element: HTMLElement}} board
 * @property {Child} controls
 * @property {Child} verdict the most important line first
 * @property {Child} [guide] the rest, which on a phone comes last
 */

/**
 * @param {string} kind classes of its own
 * @param {Parts} parts
 */
export function lesson(kind, { preface, heading, board, controls, verdict, guide }) {
  const part = (/** @type {string} */ name, /** @type {Child} */ content) =>
    content ? h('div', { class: name }, content) : null;
  return h(
    'section',
    { class: `lesson ${kind}` },
    part('preface', preface),
    part('heading', heading),
    part('table', [board.element, part('controls', controls)]),
    part('verdict', verdict),
    part('guide', guide),
  );
}

/**
 * Says that the address names nothing that can be opened.
 * @param {string} sentence
 */
export function addressNotice(sentence) {
  return h('p', { class: 'address-notice', role: 'alert' }, sentence);
}
