// A board that the reader changes and steps, with the reasons for the last move.

import { Board } from '../common/board.js';
import { button } from '../common/controls.js';
import { h } from '../common/dom.js';
import { t } from '../common/words.js';
import { explain, noteList, pace, pressed } from './moves.js';

/** @import {Frame} from '../common/board.js' */

export class Sandbox {
  reasons = h('div', { class: 'reasons', 'aria-live': 'polite' });
  #generation = h('span', { class: 'generation muted' });
  #board;
  #start;
  #signal;

  /**
   * @param {string} label
   * @param {Frame} start
   * @param {AbortSignal} signal
   */
  constructor(label, start, signal) {
    this.#start = start;
    this.#signal = signal;
    this.#board = new Board({ label, onSquare: (place) => this.#set(pressed(this.#board.frame, place), true) });
    const controls = [
      button(t('learn.move'), () => this.move(), { class: 'primary' }),
      button(t('learn.reset'), () => this.load(this.#start), { class: 'quiet' }),
    ];
    this.element = h(
      'div',
      { class: 'table' },
      this.#generation,
      this.#board.element,
      h('div', { class: 'row' }, controls),
    );
    this.load(start);
  }

  /** @param {Frame} start */
  load(start) {
    this.#start = start;
    this.#set(start, false);
  }

  /** Makes the first move after a pause for looking, unless the reader has touched the board by then. */
  demonstrate() {
    const start = this.#start;
    setTimeout(() => this.#board.frame === start && !this.#signal.aborted && this.move(), 700);
  }

  async move() {
    const before = this.#board.frame;
    const move = await explain(before, this.#signal);
    if (this.#board.frame !== before) return;
    this.#set(move.after, false, pace(move));
    const notes = move.reasons.length ? move.reasons : move.survivals;
    this.reasons.append(
      h('h4', {}, t(move.reasons.length ? 'learn.why.last' : 'learn.why.still')),
      notes.length ? noteList(notes) : h('p', {}, t('learn.why.empty')),
    );
  }

  /**
   * @param {Frame} frame
   * @param {boolean} isEdit
   * @param {number} [milliseconds]
   */
  #set(frame, isEdit, milliseconds = 0) {
    this.#board.show(frame, milliseconds);
    const generation = `${frame.generation}${isEdit && frame.generation ? '*' : ''}`;
    this.#generation.textContent = t('learn.generation', { generation });
    this.reasons.replaceChildren();
  }
}
