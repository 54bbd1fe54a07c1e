// A question about the position, and whether its answer is still true of what is on the board.

import { keep, recall } from './settings.js';

/** @import {Lab} from './lab.js' */
/** @typedef {{origin: number, generation: string, selection?: number}} Subject a position that an answer is true of */
/** @typedef {{answer?: any, error?: Error, subjects: Subject[]}} Outcome */

export class Study {
  isUnderWay = false;
  /** @type {Outcome | null} */
  outcome = null;
  #lab;
  #type;
  /** What to ask again once the work is back, in the language of that time. @type {{seed?: number} | null} */
  #due;

  /** @param {Lab} lab @param {'identify' | 'colourings'} type */
  constructor(lab, type) {
    this.#lab = lab;
    this.#type = type;
    this.#due = recall(type, null, (fields) => typeof fields === 'object');
    const shown = () => (this.isUnderWay || this.answer ? { seed: this.answer?.study?.seed } : null);
    keep(type, () => this.#due ?? shown(), lab.signal);
    lab.watch(() => lab.frame && this.#due && this.ask(this.#due.seed));
  }

  /** Identify speaks of a position's whole future, and the colourings of one shape. */
  get isCurrent() {
    const { header, selection } = this.#lab;
    /** @param {Subject} subject */
    const isShown = (subject) =>
      subject.origin === header?.origin &&
      (this.#type === 'identify'
        ? BigInt(header.generation) >= BigInt(subject.generation)
        : header.generation === subject.generation && (!subject.selection || subject.selection === selection?.number));
    return this.outcome?.subjects.some(isShown) ?? false;
  }

  /** The answer, while it is true. */
  get answer() {
    return this.isCurrent ? this.outcome?.answer : undefined;
  }

  /** @param {number} [seed] of a sample of colourings */
  async ask(seed) {
    const lab = this.#lab;
    const area = this.#type === 'colourings' ? lab.selection : null;
    [this.#due, this.outcome, this.isUnderWay] = [null, null, true];
    lab.repaint();
    const [located, result] = await Promise.all([
      lab.attempt(this.#type === 'colourings' && lab.header?.running ? 'pause' : 'locate'),
      lab.ask(this.#type, { area, seed }).then(
        (answer) => ({ answer }),
        (error) => ({ error }),
      ),
    ]);
    this.outcome = located && { ...result, subjects: [{ ...located.present, selection: area?.number }] };
    this.isUnderWay = false;
    lab.repaint();
  }

  /** The answer is true of this position too. @param {Omit<Subject, 'selection'>} subject */
  extendTo({ origin, generation }) {
    this.outcome?.subjects.push({ origin, generation });
  }

  forget() {
    this.outcome = null;
    this.#lab.repaint();
  }
}
