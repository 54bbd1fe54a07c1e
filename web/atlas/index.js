// The Atlas: the named figures, two ways to find more, and experiments on colour.

import { h } from '../common/dom.js';
import { t } from '../common/words.js';
import { mountCatalogue } from './catalogue.js';
import { mountCensus } from './census.js';
import { mountSearch } from './search.js';
import { mountSweep } from './sweep.js';

const TABS = [
  { name: 'catalogue', href: '#/atlas', fill: mountCatalogue },
  { name: 'census', href: '#/atlas/census', fill: mountCensus },
  { name: 'search', href: '#/atlas/search', fill: mountSearch },
  { name: 'sweep', href: '#/atlas/sweep', fill: mountSweep },
];

/**
 * @param {HTMLElement} root
 * @param {import('../app.js').Route} route
 * @param {AbortSignal} signal
 */
export async function mount(root, route, signal) {
  const current = TABS.find(({ name }) => name === route.path[0]) ?? TABS[0];
  const links = TABS.map(({ name, href }) =>
    h('a', { href, 'aria-current': name === current.name && 'page' }, t(`atlas.tab-${name}`)),
  );
  const tabs = h('nav', { class: 'tabs', 'aria-label': t('atlas.tabs') }, links);
  const page = h('div', { class: 'page' }, h('h1', {}, t('atlas.title')), tabs);
  root.append(page);
  await current.fill(page, signal);
}
