// The reader marks a move's deaths and births, and the server says which are wrong and why.

import { post } from '../common/api.js';
import { Board, counterAt } from '../common/board.js';
import { button, segmented } from '../common/controls.js';
import { h, svg } from '../common/dom.js';
import { seedOf } from '../common/links.js';
import { counterShape, markShape } from '../common/shapes.js';
import { t } from '../common/words.js';
import { explain, marksOf, noteList, remember } from './moves.js';

/** @import {Place} from '../common/board.js' */
/** @import {Mark} from '../common/shapes.js' */
/** @import {Change, MarkedSquare, Note} from './moves.js' */

const LEVELS = ['easy', 'crowding', 'colours', 'cotton', 'mirror'];

/**
 * The marks that pressing a square goes through. Easier levels offer fewer.
 * @param {string} level
 * @param {boolean} isOccupied
 * @returns {Change[]}
 */
function choices(level, isOccupied) {
  /** @type {Change[]} */
  const births =
    LEVELS.indexOf(level) < LEVELS.indexOf('colours') ? [{ born: 'white' }] : [{ born: 'white' }, { born: 'black' }];
  const reflected =
    level === 'mirror' ? births.map((birth) => ({ ...birth, [isOccupied ? 'dies' : 'double']: true })) : [];
  return [...(isOccupied ? [{ dies: true }] : births), ...reflected];
}

/**
 * What the marks of a level mean.
 * @param {string} level
 */
function legend(level) {
  const item = (/** @type {Change} */ change) => {
    const marks = marksOf({ at: [0, 0], change });
    const ground = svg('rect', { class: 'square', x: -20, y: -20, width: 40, height: 40, rx: 6 });
    const picture = svg(
      'svg',
      { viewBox: '-20 -20 40 40', 'aria-hidden': 'true' },
      ground,
      change.dies && counterShape('white'),
      marks.map(markShape),
    );
    return h('li', { class: 'board' }, picture, marks.at(-1)?.label);
  };
  return [{ dies: true }, ...choices(level, false).slice(0, 3)].map(item);
}

/** @type {import('./index.js').Page} */
export async function exercisePage(root, { query }, signal) {
  let level = LEVELS.find((each) => each === query.get('level')) ?? LEVELS[0];
  /** @type {MarkedSquare[]} replaced on every change, which is how a late answer is known to be stale */
  let marks = [];
  let draws = 0;

  const board = new Board({ label: t('learn.exercise.board'), score: false, onSquare: press });
  const hint = h('p', { class: 'case' });
  const key = h('ul', { class: 'legend' });
  const result = h('div', { class: 'reasons', role: 'status' });
  const options = LEVELS.map((value) => ({ value, label: t(`learn.level.${value}`) }));
  const levels = segmented(t('learn.level'), options, level, (chosen) => draw(chosen));

  /**
   * @param {string} wanted
   * @param {number} [wantedSeed]
   */
  async function draw(wanted, wantedSeed) {
    const turn = ++draws;
    const { seed, frame } = await post('learn/exercise', { level: wanted, seed: wantedSeed }, signal);
    if (turn !== draws) return;
    level = wanted;
    levels.select(level);
    hint.textContent = t(`learn.level.${level}.text`);
    key.replaceChildren(...legend(level));
    board.show(frame);
    setMarks([]);
    remember('exercise', { level, seed });
  }

  /** @param {MarkedSquare[]} squares */
  function setMarks(squares) {
    marks = squares;
    board.setMarks(marks.flatMap(marksOf));
    result.replaceChildren();
  }

  /** @param {Place} at */
  function press(at) {
    const old = marks.find((mark) => String(mark.at) === String(at));
    const cycle = choices(level, Boolean(counterAt(board.frame, at)));
    const summary = (/** @type {Change} */ { dies, born, double } = {}) =>
      [dies, born, double].map((part) => part || '').join();
    const change = cycle[cycle.findIndex((each) => summary(each) === summary(old?.change)) + 1];
    setMarks([...marks.filter((mark) => mark !== old), ...(change ? [{ at, change }] : [])]);
  }

  async function check() {
    const sent = marks;
    /** @type {{notes: Note[]}} */
    const { notes } = await post('learn/check', { frame: board.frame, marks }, signal);
    if (marks !== sent) return;
    /** @type {Mark[]} */
    const badges = notes.map(({ at, verdict }) => ({
      at,
      kind: verdict === 'right' ? 'good' : 'bad',
      label: t(`learn.verdict.${verdict}`),
    }));
    board.setMarks([...marks.flatMap(marksOf), ...badges]);
    const slips = notes.filter(({ verdict }) => verdict !== 'right');
    const [right, wrong, missed] = ['right', 'wrong', 'missed'].map(
      (each) => notes.filter(({ verdict }) => verdict === each).length,
    );
    if (slips.length) report(h('h4', {}, t('learn.result.score', { right, wrong, missed })), noteList(slips));
    else report(praise(), noteList(notes));
  }

  function praise() {
    const harder = LEVELS[LEVELS.indexOf(level) + 1];
    const onward = harder && button(t('learn.harder'), () => draw(harder), { class: 'primary' });
    return h('div', { class: 'row solved' }, h('h4', {}, t('learn.result.solved')), onward);
  }

  async function solve() {
    const sent = marks;
    const move = await explain(board.frame, signal);
    if (marks !== sent) return;
    setMarks(move.marks);
    report(h('h4', {}, t('learn.result.shown')), noteList(move.reasons));
  }

  /**
   * @param {HTMLElement} heading
   * @param {HTMLElement} list
   */
  function report(heading, list) {
    result.replaceChildren(heading, list);
    heading.scrollIntoView({ block: 'nearest' });
  }

  const controls = [
    button(t('learn.check'), check, { class: 'primary' }),
    button(t('learn.solution'), solve),
    button(t('learn.another'), () => draw(level)),
  ];
  await draw(level, seedOf(query));
  root.classList.add('exercise');
  root.append(
    h('h1', {}, t('learn.exercise.title')),
    h('p', { class: 'lede over-lesson' }, t('learn.exercise.text')),
    h(
      'section',
      { class: 'lesson' },
      h('div', { class: 'words' }, levels, hint, key),
      h('div', { class: 'table' }, board.element, h('div', { class: 'row controls' }, controls)),
      result,
    ),
  );
}
