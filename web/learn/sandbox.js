// A board that the reader changes and steps, with the reasons for the last move.

import { Board } from '../common/board.js';
import { button } from '../common/controls.js';
import { h } from '../common/dom.js';
import { REPEATS } from '../common/gestures.js';
import { LatestRequest } from '../common/latest-request.js';
import { t } from '../common/words.js';
import { noteList, pace } from './moves.js';
import { frameOf, positionOf, pressed } from './positions.js';

/** @import {Frame} from '../common/board.js' */
/** @import {Move} from './moves.js' */
/** @import {Position} from './positions.js' */
/**
 * After a move the position is the one before it, from which the host can give the reasons again in any language.
 * @typedef {{position: Position, last: 'start' | 'edit' | 'move'}} Drawing
 */

const LOOKING_MILLISECONDS = 700;

export class Sandbox {
  #reasons = h('div', { class: 'reasons', 'aria-live': 'polite' });
  #generation = h('span', { class: 'generation muted' });
  #start;
  #request;
  #signal;
  #onChange;

  /**
   * @param {string} label
   * @param {Frame} start
   * @param {(drawing: Drawing) => unknown} onChange
   * @param {AbortSignal} signal
   */
  constructor(label, start, onChange, signal) {
    this.#start = start;
    this.#onChange = onChange;
    this.#signal = signal;
    this.#request = new LatestRequest(signal);
    /** @type {Board} */
    this.board = new Board({
      label,
      repeats: true,
      onSquare: (at) => this.#set(pressed(this.board.frame, at), 'edit'),
    });
    this.controls = h(
      'div',
      { class: 'row' },
      button(t('learn.move'), () => this.#move(), { class: 'primary', ...REPEATS }),
      button(t('learn.reset'), () => this.load(this.#start), { class: 'quiet' }),
      this.#generation,
    );
    this.verdict = [this.#request.element, this.#reasons];
    this.#show(start, false);
  }

  /** @param {Frame} start */
  load(start) {
    this.#start = start;
    this.#set(start, 'start');
  }

  /** @param {Drawing} drawing */
  async restore({ position, last }) {
    this.#show(frameOf(position, this.#start), last === 'edit');
    if (last === 'move') await this.#move(false);
  }

  /** Makes the first move after a pause for looking, unless the reader has touched the board by then. */
  demonstrate() {
    const start = this.#start;
    setTimeout(() => this.board.frame === start && !this.#signal.aborted && this.#move(), LOOKING_MILLISECONDS);
  }

  #move(animates = true) {
    const before = this.board.frame;
    return this.#request.send('learn/explain', before, (/** @type {Move} */ move) => {
      this.#show(move.after, false, animates ? pace(move) : 0);
      this.#onChange({ position: positionOf(before), last: 'move' });
      const notes = move.reasons.length ? move.reasons : move.survivals;
      this.#reasons.append(
        h('h4', {}, t(move.reasons.length ? 'learn.why.last' : 'learn.why.still')),
        notes.length ? noteList(notes) : h('p', {}, t('learn.why.empty')),
      );
    });
  }

  /**
   * @param {Frame} frame
   * @param {'start' | 'edit'} last
   */
  #set(frame, last) {
    this.#request.cancel();
    this.#show(frame, last === 'edit');
    this.#onChange({ position: positionOf(frame), last });
  }

  /**
   * @param {Frame} frame
   * @param {boolean} isEdit
   * @param {number} [milliseconds]
   */
  #show(frame, isEdit, milliseconds = 0) {
    this.board.show(frame, milliseconds);
    const generation = `${frame.generation}${isEdit && frame.generation ? '*' : ''}`;
    this.#generation.textContent = t('learn.generation', { generation });
    this.#reasons.replaceChildren();
  }
}
