// The six rules, each on its own board.

import { segmented } from '../common/controls.js';
import { h, prefersReducedMotion } from '../common/dom.js';
import { t } from '../common/words.js';
import { setOut } from './moves.js';
import { Sandbox } from './sandbox.js';
import { welcome } from './welcome.js';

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

/** @type {import('./index.js').Page} */
export async function rulesPage(root, _route, signal) {
  const heading = h('h2', { tabindex: -1 }, t('learn.rules.title'));
  const toRules = () => {
    heading.focus({ preventScroll: true });
    heading.scrollIntoView({ behavior: prefersReducedMotion() ? 'auto' : 'smooth' });
  };
  const { element, ready } = welcome(toRules, signal);
  root.append(
    element,
    h('header', { class: 'chapter' }, heading, h('p', { class: 'lede' }, t('learn.rules.text'))),
    ...RULES.map((rule, index) => ruleCard(rule, index + 1, signal)),
    h('section', { class: 'credit' }, h('h2', {}, t('learn.credit.title')), h('p', {}, t('learn.credit.text'))),
  );
  await ready;
}

/**
 * @param {typeof RULES[number]} rule
 * @param {number} number
 * @param {AbortSignal} signal
 */
function ruleCard({ name, author, start }, number, signal) {
  const title = t(`learn.${name}.title`);
  const sandbox = new Sandbox(title, start, signal);
  const words = h(
    'div',
    { class: 'words' },
    h('p', { class: 'eyebrow' }, t('learn.rule.number', { number, author: t(`learn.${author}`) })),
    h('h3', {}, title),
    h('p', {}, t(`learn.${name}.text`)),
    h('p', { class: 'try' }, t(`learn.${name}.try`)),
    name === 'borders' && caseChooser(sandbox, signal),
  );
  return h('section', { class: 'lesson rule card', 'aria-label': title }, words, sandbox.element, sandbox.reasons);
}

/**
 * @param {Sandbox} sandbox
 * @param {AbortSignal} signal
 */
function caseChooser(sandbox, signal) {
  const caption = h('p', { class: 'case', 'aria-live': 'polite' });
  const describe = (/** @type {typeof CASES[number]} */ { name, isOurs }) =>
    caption.replaceChildren(
      isOurs ? h('span', { class: 'tag' }, t('learn.ours')) : '',
      ' ',
      t(`learn.case.${name}.text`),
    );
  const options = CASES.map((value) => ({ value, label: t(`learn.case.${value.name}`) }));
  const chooser = segmented(t('learn.case'), options, CASES[0], (chosen) => {
    describe(chosen);
    sandbox.load(chosen.start);
    if (!prefersReducedMotion()) sandbox.demonstrate();
  });
  describe(CASES[0]);

  // The first reflection plays by itself when the reader comes to it.
  const watcher = new IntersectionObserver(
    (entries) => {
      if (entries.every((entry) => entry.intersectionRatio < 0.7)) return;
      watcher.disconnect();
      sandbox.demonstrate();
    },
    { threshold: 0.7 },
  );
  if (!prefersReducedMotion()) watcher.observe(sandbox.element);
  signal.addEventListener('abort', () => watcher.disconnect());
  return [chooser, caption];
}
