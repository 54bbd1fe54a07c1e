// The reader marks a move's deaths and births, and the host says which are wrong and why.

import { post } from '../common/api.js';
import { Board, counterAt, isPlaceOn } from '../common/board.js';
import { button, segmented } from '../common/controls.js';
import { h } from '../common/dom.js';
import { downloadDrawn } from '../common/files.js';
import { LatestRequest } from '../common/latest-request.js';
import { addressNotice, lesson } from '../common/lesson.js';
import { readParameters, wholeNumber } from '../common/link-reading.js';
import { copyLinkTo } from '../common/links.js';
import { RecentWork } from '../common/recent-work.js';
import { t } from '../common/words.js';
import { addressOf, showAddress } from './address.js';
import { allChoices, choices, indexAmong, LEVELS } from './levels.js';
import { legend, marksOf } from './marks.js';
import { noteList } from './moves.js';

/** @import {Frame, Place} from '../common/board.js' */
/** @import {Mark} from '../common/shapes.js' */
/** @import {MarkedSquare, Move, Note} from './moves.js' */
/** @typedef {{level: string, seed: number, marks: MarkedSquare[], shown?: 'check' | 'answer'}} Work */

const CHESSBOARD = { width: 8, height: 8 };

/** @type {RecentWork<Work>} */
const exercises = new RecentWork(
  'learn.exercises',
  ({ level, seed }) => `${level} ${seed}`,
  (/** @type {Work} */ { level, seed, marks }) =>
    LEVELS.includes(level) &&
    wholeNumber(String(seed)) === seed &&
    marks.every(({ at, change }) => isPlaceOn(CHESSBOARD, at) && indexAmong(allChoices(level), change) >= 0),
);

/** @param {string} level */
const latestSeedAt = (level) => exercises.all().find((work) => work.level === level)?.seed;

/** @type {import('./index.js').Page} */
export async function exercisePage(root, { query }, signal) {
  const readLevel = (/** @type {string} */ text) => LEVELS.find((level) => level === text);
  const { values, misread } = readParameters(query, { level: readLevel, seed: wholeNumber });
  if (misread) {
    root.append(
      h('h1', {}, t('learn.exercise.title')),
      addressNotice(t('link.misread', { part: misread })),
      h('a', { class: 'button primary', href: '#/learn/exercise' }, t('learn.exercise.other')),
    );
    return;
  }
  const level = values.level ?? (values.seed === undefined ? exercises.all()[0]?.level : undefined) ?? LEVELS[0];
  const drawn = await post('learn/exercise', { level, seed: values.seed ?? latestSeedAt(level) }, signal);
  const exercise = new Exercise(signal);
  root.append(exercise.element);
  await exercise.open(level, drawn);
}

class Exercise {
  /** @type {Work} */
  #work = { level: LEVELS[0], seed: 0, marks: [] };
  #board = new Board({
    label: t('learn.exercise.board'),
    score: false,
    repeats: true,
    onSquare: (at) => this.#press(at),
  });
  #levelGuide = h('div');
  #result = h('div', { class: 'reasons', role: 'status' });
  #levels;
  #request;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#request = new LatestRequest(signal);
    const options = LEVELS.map((value) => ({ value, label: t(`learn.level.${value}`) }));
    this.#levels = segmented(t('learn.level'), options, LEVELS[0], (level) => this.#draw(level, latestSeedAt(level)));
    const controls = [
      button(t('learn.check'), () => this.#check(), { class: 'primary' }),
      button(t('learn.solution'), () => this.#solve()),
    ];
    const others = [
      button(t('learn.another'), () => this.#draw(this.#work.level)),
      button(t('link.copy'), () => copyLinkTo(this.#address())),
      button(t('learn.worksheet'), () =>
        downloadDrawn('lifeplus-worksheet.pdf', 'worksheet', { seed: this.#work.seed }, signal),
      ),
    ];
    this.element = lesson('exercise', {
      heading: [h('h1', {}, t('learn.exercise.title')), this.#levels],
      board: this.#board,
      controls: h('div', { class: 'row' }, controls),
      verdict: [this.#request.element, this.#result],
      guide: [this.#levelGuide, h('div', { class: 'row' }, others)],
    });
  }

  /**
   * Shows an exercise with whatever has been done on it.
   * @param {string} level
   * @param {{seed: number, frame: Frame}} drawn
   */
  async open(level, { seed, frame }) {
    const { marks = [], shown } = exercises.all().find((work) => work.level === level && work.seed === seed) ?? {};
    this.#work = { level, seed, marks };
    this.#levels.select(level);
    this.#levelGuide.replaceChildren(legend(allChoices(level)), h('p', {}, t(`learn.level.${level}.text`)));
    this.#board.show(frame);
    this.#setMarks(marks, shown);
    showAddress(this.#address());
    if (shown === 'check') await this.#check();
    if (shown === 'answer') await this.#solve();
  }

  #address() {
    return addressOf('exercise', { level: this.#work.level, seed: this.#work.seed });
  }

  /**
   * @param {string} level
   * @param {number} [seed] a fresh one by default
   */
  #draw(level, seed) {
    // The level shown as chosen is that of the board until another has come.
    this.#levels.select(this.#work.level);
    return this.#request.send('learn/exercise', { level, seed }, (drawn) => this.open(level, drawn));
  }

  /**
   * @param {MarkedSquare[]} marks
   * @param {Work['shown']} [shown]
   */
  #setMarks(marks, shown) {
    this.#request.cancel();
    this.#work = { ...this.#work, marks, shown };
    exercises.save(this.#work);
    this.#board.setMarks(marks.flatMap(marksOf));
    this.#result.replaceChildren(h('p', { class: 'muted' }, t('learn.exercise.text')));
  }

  /** @param {Place} at */
  #press(at) {
    const { level, marks } = this.#work;
    const old = marks.find((mark) => String(mark.at) === String(at));
    const cycle = choices(level, Boolean(counterAt(this.#board.frame, at)));
    const change = cycle[indexAmong(cycle, old?.change) + 1];
    this.#setMarks([...marks.filter((mark) => mark !== old), ...(change ? [{ at, change }] : [])]);
  }

  #check() {
    const answer = { frame: this.#board.frame, marks: this.#work.marks };
    return this.#request.send('learn/check', answer, ({ notes }) => this.#showCheck(notes));
  }

  /** @param {Note[]} notes */
  #showCheck(notes) {
    const { marks } = this.#work;
    this.#setMarks(marks, 'check');
    /** @type {Mark[]} */
    const badges = notes.map(({ at, verdict }) => ({
      at,
      kind: verdict === 'right' ? 'good' : 'bad',
      label: t(`learn.verdict.${verdict}`),
    }));
    this.#board.setMarks([...marks.flatMap(marksOf), ...badges]);
    const slips = notes.filter(({ verdict }) => verdict !== 'right');
    const [right, wrong, missed] = ['right', 'wrong', 'missed'].map(
      (each) => notes.filter(({ verdict }) => verdict === each).length,
    );
    const heading = slips.length ? h('h4', {}, t('learn.result.score', { right, wrong, missed })) : this.#praise();
    this.#result.replaceChildren(heading, noteList(slips.length ? slips : notes));
  }

  #praise() {
    const harder = LEVELS[LEVELS.indexOf(this.#work.level) + 1];
    const onward = harder && button(t('learn.harder'), () => this.#draw(harder), { class: 'primary' });
    return h('div', { class: 'row solved' }, h('h4', {}, t('learn.result.solved')), onward);
  }

  #solve() {
    return this.#request.send('learn/explain', this.#board.frame, (/** @type {Move} */ move) => {
      this.#setMarks(move.marks, 'answer');
      this.#result.replaceChildren(h('h4', {}, t('learn.result.shown')), noteList(move.reasons));
    });
  }
}
