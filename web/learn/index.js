// Learn: the rules, Conway's procedure, exercises and scenarios.

import { h } from '../common/dom.js';
import { addressNotice } from '../common/lesson.js';
import { decoded, tidied } from '../common/link-reading.js';
import { t } from '../common/words.js';
import { exercisePage } from './exercise.js';
import { procedurePage } from './procedure.js';
import { rulesPage } from './rules.js';
import { latestScenarioAddress, scenariosPage } from './scenarios.js';

/** @typedef {{path: string[], query: URLSearchParams}} Route */
/** @typedef {(root: HTMLElement, route: Route, signal: AbortSignal) => Promise<void>} Page */

/** @type {[name: string, page: Page][]} in the order of reading */
const PAGES = [
  ['rules', rulesPage],
  ['procedure', procedurePage],
  ['exercise', exercisePage],
  ['scenarios', scenariosPage],
];

/** @type {Page} */
export async function mount(root, { path: [typed = '', ...path], query }, signal) {
  const name = tidied(decoded(typed)) || 'rules';
  const found = PAGES.findIndex(([each]) => each === name);
  const current = Math.max(found, 0);
  /** From another page, a tab leads back to where its reader was. @type {Record<string, string | false>} */
  const addresses = { rules: '#/learn', scenarios: name !== 'scenarios' && latestScenarioAddress() };
  const tabs = PAGES.map(([each], index) =>
    h(
      'a',
      { href: addresses[each] || `#/learn/${each}`, 'aria-current': index === current && 'page' },
      t(`learn.page.${each}`),
    ),
  );
  const body = h('div');
  const page = h(
    'div',
    { class: 'page with-lesson' },
    h('nav', { class: 'tabs', 'aria-label': t('learn.pages') }, tabs),
    found < 0 && addressNotice(t('link.misread', { part: decoded(typed) })),
    body,
  );
  root.append(page);
  await PAGES[current][1](body, { path, query }, signal);
  const next = PAGES[current + 1]?.[0];
  if (next)
    page.append(h('p', { class: 'onward' }, h('a', { href: `#/learn/${next}` }, t(`learn.next.${next}`), ' →')));
}
