// The six rules, each on its own board.

import { segmented } from '../common/controls.js';
import { h, prefersReducedMotion } from '../common/dom.js';
import { lesson } from '../common/lesson.js';
import { RecentWork } from '../common/recent-work.js';
import { t } from '../common/words.js';
import { isPositionOn, setOut } from './positions.js';
import { Sandbox } from './sandbox.js';
import { welcome } from './welcome.js';

/** @typedef {import('./sandbox.js').Drawing & {rule: string, case?: string}} Work */

/** What can happen at a border. `isOurs` marks what the author's description leaves open. */
const CASES = [
  { name: 'double', start: setOut(8, 'mirror', 'h3 h4 h5') },
  { name: 'reflection', start: setOut(8, 'mirror', 'g3 h3', 'h4 h5') },
  { name: 'absorbed', start: setOut(8, 'mirror', 'b1 b2 c2 d1 e1 e2 f1 f4 g3 g4'), isOurs: true },
  { name: 'corner', start: setOut(8, 'mirror', 'h1 h2 h3', 'f1 g1'), isOurs: true },
  { name: 'cotton', start: setOut(8, 'cotton', 'h3 h4 h5') },
];

const RULES = [
  { name: 'survival', author: 'conway', start: setOut(6, 'cotton', 'b4 b5 c5', 'c3 d4') },
  { name: 'death', author: 'conway', start: setOut(6, 'cotton', 'b5 c5 f6', 'c3 c4 d3') },
  { name: 'birth', author: 'conway', start: setOut(6, 'cotton', 'c3 c4 c5') },
  { name: 'colour', author: 'shcheglov', start: setOut(6, 'cotton', 'c5', 'c3 c4') },
  { name: 'borders', author: 'shcheglov', start: CASES[0].start },
  { name: 'activity', author: 'shcheglov', start: setOut(8, 'mirror', 'c4 d3 d5', 'e3 e5 f4') },
];

/** @type {RecentWork<Work>} */
const drawings = new RecentWork(
  'learn.rules',
  ({ rule }) => rule,
  ({ rule, position }) => RULES.some(({ name, start }) => name === rule && isPositionOn(position, start)),
);

/** @type {import('./index.js').Page} */
export async function rulesPage(root, _route, signal) {
  const heading = h('h2', { tabindex: -1 }, t('learn.rules.title'));
  const toRules = () => {
    heading.focus({ preventScroll: true });
    heading.scrollIntoView({ behavior: prefersReducedMotion() ? 'auto' : 'smooth' });
  };
  const { element, ready } = welcome(toRules, signal);
  const cards = RULES.map((rule, index) => ruleCard(rule, index + 1, signal));
  root.append(
    element,
    h('header', { class: 'chapter' }, heading, h('p', { class: 'lede' }, t('learn.rules.text'))),
    ...cards.map((card) => card.element),
    h('section', { class: 'credit' }, h('h2', {}, t('learn.credit.title')), h('p', {}, t('learn.credit.text'))),
  );
  await Promise.all([ready, ...cards.map((card) => card.ready)]);
}

/**
 * @param {typeof RULES[number]} rule
 * @param {number} number
 * @param {AbortSignal} signal
 */
function ruleCard({ name, author, start }, number, signal) {
  const title = t(`learn.${name}.title`);
  const work = drawings.all().find(({ rule }) => rule === name);
  let shownCase = name === 'borders' ? (CASES.find((each) => each.name === work?.case) ?? CASES[0]) : undefined;
  const save = (/** @type {import('./sandbox.js').Drawing} */ drawing) =>
    drawings.save({ rule: name, case: shownCase?.name, ...drawing });
  const sandbox = new Sandbox(title, shownCase?.start ?? start, save, signal);
  const cases =
    shownCase &&
    caseChooser(shownCase, (chosen) => {
      shownCase = chosen;
      sandbox.load(chosen.start);
      sandbox.board.element.scrollIntoView({ block: 'nearest' });
      if (!prefersReducedMotion()) sandbox.demonstrate();
    });
  if (cases && !prefersReducedMotion()) demonstrateWhenSeen(sandbox, signal);
  const element = lesson('rule card', {
    preface: [
      h('p', { class: 'eyebrow' }, t('learn.rule.number', { number, author: t(`learn.${author}`) })),
      h('h3', {}, title),
      h('p', {}, t(`learn.${name}.text`)),
      h('p', { class: 'try' }, t(`learn.${name}.try`)),
    ],
    heading: cases?.chooser,
    board: sandbox.board,
    controls: sandbox.controls,
    verdict: [cases?.caption, ...sandbox.verdict],
  });
  element.setAttribute('aria-label', title);
  return { element, ready: work && sandbox.restore(work) };
}

/**
 * @param {typeof CASES[number]} first
 * @param {(chosen: typeof CASES[number]) => unknown} onChoice
 */
function caseChooser(first, onChoice) {
  const caption = h('p', { class: 'case', 'aria-live': 'polite' });
  const describe = (/** @type {typeof CASES[number]} */ { name, isOurs }) =>
    caption.replaceChildren(
      isOurs ? h('span', { class: 'tag' }, t('learn.ours')) : '',
      ' ',
      t(`learn.case.${name}.text`),
    );
  const options = CASES.map((value) => ({ value, label: t(`learn.case.${value.name}`) }));
  const chooser = segmented(t('learn.case'), options, first, (chosen) => {
    describe(chosen);
    onChoice(chosen);
  });
  describe(first);
  return { chooser, caption };
}

/**
 * @param {Sandbox} sandbox
 * @param {AbortSignal} signal
 */
function demonstrateWhenSeen(sandbox, signal) {
  const watcher = new IntersectionObserver(
    (entries) => {
      if (entries.every((entry) => entry.intersectionRatio < 0.9)) return;
      watcher.disconnect();
      sandbox.demonstrate();
    },
    { threshold: 0.9 },
  );
  watcher.observe(sandbox.board.element);
  signal.addEventListener('abort', () => watcher.disconnect());
}
