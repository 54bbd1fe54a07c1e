// Conway's procedure, stage by stage, on a position that the reader can change.

import { Board } from '../common/board.js';
import { button, segmented } from '../common/controls.js';
import { h } from '../common/dom.js';
import { t } from '../common/words.js';
import { explain, marksOf, noteList, pace, pressed, setOut } from './moves.js';

/** @import {Frame} from '../common/board.js' */
/** @import {Mark} from '../common/shapes.js' */
/** @import {Move} from './moves.js' */

const STAGES = ['A', 'B', 'C', 'D'];
const [START, DEATHS, BIRTHS, DONE] = STAGES.keys();
const STAGE_MILLISECONDS = 1300;
const EXAMPLES = {
  glider: setOut(8, 'mirror', 'c4 d4 d6', 'e4 e5'),
  chain: setOut(8, 'mirror', 'd3 d4 d5'),
  mirror: setOut(8, 'mirror', 'h3 h4 h5'),
  crocodile: setOut(8, 'mirror', 'e4 f3 f5 g4', 'h3 h4 h5'),
};

/** @type {import('./index.js').Page} */
export async function procedurePage(root, _route, signal) {
  let before = EXAMPLES.glider;
  /** @type {Move | undefined} absent while the server is asked */
  let move;
  let stage = START;
  let timer = 0;

  const board = new Board({
    label: t('learn.procedure.title'),
    onSquare: (place) => byHand(() => load(pressed(board.frame, place))),
  });
  const reasons = h('div', { class: 'reasons', 'aria-live': 'polite' });
  const next = button('', () => byHand(advance), { class: 'primary' });
  const toggle = button(t('player.play'), () => (timer ? pause() : play()));
  const stages = STAGES.map((letter, index) => {
    const words = h(
      'span',
      {},
      h('strong', {}, t(`learn.stage.${letter}.title`)),
      ' ',
      h('small', {}, t(`learn.stage.${letter}.text`)),
    );
    return button([h('b', {}, letter), ' ', words], () => byHand(() => show(index)));
  });

  /** @param {Frame} frame */
  async function load(frame) {
    [before, move] = [frame, undefined];
    show(START);
    const answer = await explain(frame, signal);
    if (before !== frame) return;
    move = answer;
    show(stage);
  }

  /** @param {number} wanted */
  function show(wanted) {
    stage = wanted;
    board.element.dataset.stage = STAGES[stage];
    for (const each of stages) each.removeAttribute('aria-current');
    stages[stage]?.setAttribute('aria-current', 'step');
    next.textContent = t(stage === DONE ? 'learn.stage.again' : 'learn.stage.next');
    if (move && stage === DONE) board.show(move.after, pace(move));
    else board.show(before);
    board.setMarks(move ? marksAt(stage, move) : []);
    reasons.replaceChildren(move && stage !== START ? reasonsAt(stage, move) : '');
  }

  function advance() {
    return move && stage === DONE ? load(move.after) : show(Math.min(stage + 1, DONE));
  }

  function play() {
    advance();
    toggle.textContent = t('player.pause');
    timer = setTimeout(play, STAGE_MILLISECONDS + (move && stage === DONE ? pace(move) : 0));
    if (stage === DONE && !move?.reasons.length) pause();
  }

  function pause() {
    clearTimeout(timer);
    timer = 0;
    toggle.textContent = t('player.play');
  }

  /** @param {() => unknown} action */
  function byHand(action) {
    pause();
    return action();
  }

  const options = Object.entries(EXAMPLES).map(([name, value]) => ({ value, label: t(`learn.example.${name}`) }));
  const examples = segmented(t('learn.example'), options, before, (frame) => byHand(() => load(frame)));
  signal.addEventListener('abort', pause);
  root.append(
    h('h1', {}, t('learn.procedure.title')),
    h('p', { class: 'lede over-lesson' }, t('learn.procedure.text')),
    h(
      'section',
      { class: 'lesson' },
      h('div', { class: 'words' }, examples),
      h('div', { class: 'table' }, board.element, h('div', { class: 'row' }, next, toggle)),
      h(
        'div',
        { class: 'stack' },
        h('div', { class: 'stages' }, stages),
        reasons,
        h('p', { class: 'aside' }, t('learn.procedure.note')),
      ),
    ),
  );
  await load(before);
}

/**
 * @param {number} stage
 * @param {Move} move
 * @returns {Mark[]}
 */
function marksAt(stage, { marks, after }) {
  if (stage === DEATHS) return marks.flatMap(marksOf).filter(({ kind }) => kind === 'dies');
  if (stage !== BIRTHS) return [];
  /** @type {Mark[]} */
  const ghosts = (after.reflections ?? []).map(({ from, colour }) => ({ at: from, kind: 'ghost', colour }));
  return [...marks.flatMap(marksOf), ...ghosts];
}

/**
 * @param {number} stage
 * @param {Move} move
 */
function reasonsAt(stage, { marks, reasons }) {
  if (!reasons.length) return h('h4', {}, t('learn.why.still'));
  const belongs = (/** @type {import('./moves.js').Note} */ { at }) => {
    const change = marks.find((mark) => String(mark.at) === String(at))?.change;
    // An absorbed reflection has a reason but no mark, and is told with the births.
    return stage === DONE || (stage === DEATHS ? change?.dies : !change || change.born);
  };
  return noteList(reasons.filter(belongs));
}
