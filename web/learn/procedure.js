// Conway's procedure, stage by stage, on a position that the reader can change.

import { Board } from '../common/board.js';
import { button, segmented } from '../common/controls.js';
import { h } from '../common/dom.js';
import { REPEATS } from '../common/gestures.js';
import { LatestRequest } from '../common/latest-request.js';
import { lesson } from '../common/lesson.js';
import { loadWork, saveWork } from '../common/store.js';
import { t } from '../common/words.js';
import { allChoices } from './levels.js';
import { legend, marksOf } from './marks.js';
import { noteList, pace } from './moves.js';
import { frameOf, isPositionOn, positionOf, pressed, setOut } from './positions.js';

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
  const stored = loadWork(
    'learn.procedure',
    { position: positionOf(EXAMPLES.glider), stage: STAGES[START] },
    ({ position, stage }) => isPositionOn(position, EXAMPLES.glider) && STAGES.includes(stage),
  );
  let before = frameOf(stored.position, EXAMPLES.glider);
  /** @type {Move | undefined} absent while the host is asked, and after it has failed to answer */
  let move;
  /** The stage that was asked for, which is shown as soon as the move is known. */
  let stage = START;
  let timer = 0;

  const request = new LatestRequest(signal);
  const board = new Board({
    label: t('learn.procedure.title'),
    repeats: true,
    onSquare: (place) => byHand(() => load(pressed(board.frame, place))),
  });
  const caption = h('p', { class: 'stage-caption' });
  const reasons = h('div', { class: 'reasons', 'aria-live': 'polite' });
  const next = button('', () => byHand(advance), { class: 'primary', ...REPEATS });
  const toggle = button(t('player.play'), () => (timer ? pause() : play()));
  const stages = STAGES.map((letter, index) =>
    button([h('b', {}, letter), ' ', h('span', {}, stageWords(letter))], () => byHand(() => goTo(index))),
  );
  const options = Object.entries(EXAMPLES).map(([name, frame]) => ({
    value: frame.cells,
    label: t(`learn.example.${name}`),
  }));
  const examples = segmented(t('learn.example'), options, before.cells, (cells) =>
    byHand(() => load({ ...EXAMPLES.glider, cells })),
  );

  /**
   * @param {Frame} frame
   * @param {number} [wanted] a stage
   */
  function load(frame, wanted = START) {
    [before, move] = [frame, undefined];
    examples.select(frame.cells);
    return goTo(wanted);
  }

  /** @param {number} wanted */
  async function goTo(wanted) {
    stage = wanted;
    saveWork('learn.procedure', { position: positionOf(before), stage: STAGES[stage] });
    show();
    const showMove = (/** @type {Move} */ answer) => {
      move = answer;
      show();
    };
    if (!move) await request.send('learn/explain', before, showMove, pause);
  }

  function show() {
    const shown = move ? stage : START;
    board.element.dataset.stage = STAGES[shown];
    for (const each of stages) each.removeAttribute('aria-current');
    stages[shown].setAttribute('aria-current', 'step');
    caption.replaceChildren(`${STAGES[shown]}. `, ...stageWords(STAGES[shown]));
    next.textContent = t(shown === DONE ? 'learn.stage.again' : 'learn.stage.next');
    if (move && shown === DONE) board.show(move.after, pace(move));
    else board.show(before);
    board.setMarks(move ? marksAt(shown, move) : []);
    reasons.replaceChildren(move && shown !== START ? reasonsAt(shown, move) : '');
  }

  function advance() {
    if (!move) return goTo(Math.max(stage, DEATHS));
    return stage === DONE ? load(move.after) : goTo(stage + 1);
  }

  function play() {
    if (move || !timer) advance();
    toggle.textContent = t('player.pause');
    timer = setTimeout(play, STAGE_MILLISECONDS + (move && stage === DONE ? pace(move) : 0));
    if (stage === DONE && move?.reasons.length === 0) pause();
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

  signal.addEventListener('abort', pause);
  root.append(
    lesson('procedure', {
      heading: [h('h1', {}, t('learn.procedure.title')), examples],
      board,
      controls: h('div', { class: 'row' }, next, toggle),
      verdict: [request.element, caption, reasons, legend(allChoices('mirror'))],
      guide: [h('p', { class: 'muted' }, t('learn.procedure.text')), h('div', { class: 'stages' }, stages)],
    }),
    h('p', { class: 'aside footnote' }, t('learn.procedure.note')),
  );
  await load(before, STAGES.indexOf(stored.stage));
}

/** @param {string} letter */
function stageWords(letter) {
  return [h('strong', {}, t(`learn.stage.${letter}.title`)), ' ', h('small', {}, t(`learn.stage.${letter}.text`))];
}

/**
 * @param {number} stage
 * @param {Move} move
 * @returns {Mark[]}
 */
function marksAt(stage, { marks, after }) {
  if (stage === DEATHS) return marks.flatMap(({ at, change: { dies } }) => marksOf({ at, change: { dies } }));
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
