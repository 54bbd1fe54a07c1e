// One puzzle being solved. The host plays each act and judges the end.

import { Board, isPlaceOn } from '../common/board.js';
import { button } from '../common/controls.js';
import { h } from '../common/dom.js';
import { LatestRequest } from '../common/latest-request.js';
import { lesson } from '../common/lesson.js';
import { pause } from '../common/pause.js';
import { t } from '../common/words.js';
import { attempts, noteSolved } from './progress.js';

/** @import {Frame, Place} from '../common/board.js' */
/** @import {Film, Thumbnails} from '../common/thumbnails.js' */
/** @typedef {{id: number, grade: number, task: string, acts: number, within: number, start: Film, figure: Film | null}} Puzzle */
/** @typedef {{frames: Frame[], solved: boolean | null, fault: string | null, hint: Place | null}} Judged */

const GENERATION_MILLISECONDS = 650;

export class Attempt {
  /** @type {Place[]} */
  #acts = [];
  /** Of the position on the board; absent while a move is being shown. @type {Judged | null} */
  #judged = null;
  #isAsking = false;
  #status = h('p', { class: 'status', role: 'status' });
  #undo = button(t('puzzles.undo'), () => this.#send(this.#acts.slice(0, -1), false), { disabled: true });
  #hint = button(t('puzzles.hint'), () => this.#showHint(), { disabled: true });
  #board = new Board({ label: t('puzzles.board'), onSquare: (place) => this.#act(place) });
  #puzzle;
  #request;
  #next;

  /**
   * @param {Puzzle} puzzle
   * @param {Puzzle | undefined} next
   * @param {Thumbnails} thumbnails
   * @param {AbortSignal} signal
   */
  constructor(puzzle, next, thumbnails, signal) {
    this.#puzzle = puzzle;
    this.#request = new LatestRequest(signal);
    this.#next = h(
      'a',
      { class: 'button', href: `#/puzzles/${next?.id ?? ''}` },
      t(next ? 'puzzles.next' : 'puzzles.all'),
    );
    const terms = [
      t('puzzles.acts', { count: puzzle.acts }),
      puzzle.within ? t('puzzles.within', { count: puzzle.within }) : t('puzzles.atOnce'),
    ];
    const restart = button(t('puzzles.restart'), () => this.#send([], false));
    const place = [h('a', { href: '#/puzzles' }, t('puzzles.all')), ' · ', t('puzzles.number', { id: puzzle.id })];
    this.element = lesson('solving', {
      heading: h('div', { class: 'task' }, puzzle.figure && thumbnails.add(puzzle.figure), h('h1', {}, puzzle.task)),
      board: this.#board,
      controls: h('div', { class: 'row' }, this.#undo, this.#hint),
      verdict: [this.#request.element, this.#status, h('div', { class: 'row' }, this.#next, restart)],
      guide: [
        h('p', {}, terms.join(' ')),
        h('small', { class: 'muted' }, t('puzzles.how'), ' ', puzzle.figure && t('puzzles.anyPlace')),
        h('p', { class: 'muted' }, place),
      ],
    });
  }

  /** Shows the puzzle after whatever acts have been made on it. */
  resume() {
    const { id, start, acts: allowed } = this.#puzzle;
    const { acts = [] } = attempts.all().find((attempt) => attempt.id === id) ?? {};
    return this.#send(acts.length <= allowed && acts.every((act) => isPlaceOn(start, act)) ? acts : [], false);
  }

  /** @param {Place} place */
  #act(place) {
    return this.#judged?.solved === null && !this.#isAsking && this.#send([...this.#acts, place], true);
  }

  /**
   * @param {Place[]} acts
   * @param {boolean} animates
   */
  #send(acts, animates) {
    const attempt = { id: this.#puzzle.id, acts };
    attempts.save(attempt);
    this.#isAsking = true;
    return this.#request.send(
      'puzzles',
      attempt,
      (judged, isLatest) => this.#play(acts, judged, animates, isLatest),
      () => {
        this.#isAsking = false;
      },
    );
  }

  /**
   * @param {Place[]} acts
   * @param {Judged} judged
   * @param {boolean} animates
   * @param {() => boolean} isLatest
   */
  async #play(acts, judged, animates, isLatest) {
    if (judged.solved) noteSolved(this.#puzzle.id);
    [this.#acts, this.#isAsking] = [acts, false];
    this.#board.setMarks([]);
    this.#setJudged(null);
    for (const frame of animates ? judged.frames : judged.frames.slice(-1)) {
      this.#board.show(frame, animates ? GENERATION_MILLISECONDS : 0);
      if (animates) await pause(GENERATION_MILLISECONDS);
      if (!isLatest()) return;
    }
    this.#setJudged(judged);
  }

  /** @param {Judged | null} judged */
  #setJudged(judged) {
    this.#judged = judged;
    this.#status.textContent = judged ? this.#verdict(judged) : t('puzzles.moving');
    this.#status.dataset.solved = String(judged?.solved ?? null);
    this.#undo.disabled = this.#acts.length === 0;
    this.#hint.disabled = judged?.solved !== null;
    this.#next.classList.toggle('primary', judged?.solved === true);
  }

  /** @param {Judged} judged */
  #verdict({ solved, fault }) {
    if (solved === null) return t('puzzles.left', { count: this.#puzzle.acts - this.#acts.length });
    return solved ? t('puzzles.solved') : t('puzzles.failed', { fault: fault ?? '' });
  }

  #showHint() {
    if (this.#judged?.hint) this.#board.setMarks([{ at: this.#judged.hint, kind: 'ring', label: t('puzzles.hint') }]);
    else this.#status.textContent = t('puzzles.deadEnd');
  }
}
