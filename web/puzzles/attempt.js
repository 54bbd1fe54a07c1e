// One puzzle being solved. The server plays each act and judges the end.

import { post } from '../common/api.js';
import { Board } from '../common/board.js';
import { button } from '../common/controls.js';
import { h } from '../common/dom.js';
import { load, save } from '../common/store.js';
import { t } from '../common/words.js';

/** @import {Frame, Place} from '../common/board.js' */
/** @import {Film, Thumbnails} from '../common/thumbnails.js' */
/** @typedef {{id: number, grade: number, task: string, acts: number, within: number, start: Film, figure: Film | null}} Puzzle */
/** @typedef {{frames: Frame[], solved: boolean | null, hint: Place | null}} Judged */

const GENERATION_MILLISECONDS = 650;

/** @returns {number[]} */
export function solvedPuzzles() {
  return load('puzzles', []).filter(Number.isInteger);
}

export class Attempt {
  /** @type {Place[]} */
  #acts = [];
  /** Absent while a move is being shown. @type {Judged | null} */
  #judged = null;
  #turn = 0;
  #status = h('p', { class: 'status', role: 'status' });
  #undo = button(t('puzzles.undo'), () => this.#show(this.#acts.slice(0, -1), false));
  #hint = button(t('puzzles.hint'), () => this.#showHint());
  #board = new Board({ label: t('puzzles.board'), onSquare: (place) => this.#act(place) });
  #puzzle;
  #signal;
  #next;

  /**
   * @param {Puzzle} puzzle
   * @param {Puzzle | undefined} next
   * @param {Thumbnails} thumbnails
   * @param {AbortSignal} signal
   */
  constructor(puzzle, next, thumbnails, signal) {
    this.#puzzle = puzzle;
    this.#signal = signal;
    this.#next = h(
      'a',
      { class: 'button', href: `#/puzzles/${next?.id ?? ''}` },
      t(next ? 'puzzles.next' : 'puzzles.all'),
    );
    const terms = [
      t('puzzles.acts', { count: puzzle.acts }),
      puzzle.within ? t('puzzles.within', { count: puzzle.within }) : t('puzzles.atOnce'),
    ];
    this.element = h(
      'div',
      { class: 'page solving' },
      h(
        'div',
        { class: 'task' },
        h(
          'p',
          { class: 'muted' },
          h('a', { href: '#/puzzles' }, t('puzzles.all')),
          ' · ',
          t('puzzles.number', { id: puzzle.id }),
        ),
        h('h1', {}, puzzle.task),
        h('div', { class: 'terms' }, puzzle.figure && thumbnails.add(puzzle.figure), h('p', {}, terms.join(' '))),
      ),
      this.#board.element,
      h(
        'div',
        { class: 'card stack' },
        this.#status,
        h(
          'div',
          { class: 'row' },
          this.#undo,
          this.#hint,
          button(t('puzzles.restart'), () => this.restart()),
        ),
        this.#next,
        h('small', { class: 'muted' }, t('puzzles.how')),
      ),
    );
  }

  restart() {
    return this.#show([], false);
  }

  /** @param {Place} place */
  #act(place) {
    return this.#judged?.solved === null && this.#show([...this.#acts, place], true);
  }

  /**
   * @param {Place[]} acts
   * @param {boolean} animates
   */
  async #show(acts, animates) {
    const turn = ++this.#turn;
    /** @type {Judged} */
    const judged = await post('puzzles', { id: this.#puzzle.id, acts }, this.#signal);
    if (turn !== this.#turn) return;
    [this.#acts, this.#judged] = [acts, null];
    this.#board.setMarks([]);
    for (const frame of animates ? judged.frames : judged.frames.slice(-1)) {
      this.#board.show(frame, animates ? GENERATION_MILLISECONDS : 0);
      if (animates) await new Promise((resolve) => setTimeout(resolve, GENERATION_MILLISECONDS));
      if (turn !== this.#turn) return;
    }
    this.#judged = judged;
    const verdict = judged.solved ? t('puzzles.solved') : t('puzzles.failed');
    this.#status.textContent =
      judged.solved === null ? t('puzzles.left', { count: this.#puzzle.acts - acts.length }) : verdict;
    this.#status.dataset.solved = String(judged.solved);
    this.#undo.disabled = acts.length === 0;
    this.#hint.disabled = judged.solved !== null;
    this.#next.classList.toggle('primary', judged.solved === true);
    if (judged.solved) save('puzzles', [...new Set([...solvedPuzzles(), this.#puzzle.id])]);
  }

  #showHint() {
    if (this.#judged?.hint) this.#board.setMarks([{ at: this.#judged.hint, kind: 'ring', label: t('puzzles.hint') }]);
    else if (this.#judged) this.#status.textContent = t('puzzles.deadEnd');
  }
}
