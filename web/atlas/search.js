// The exact search: a figure that fits a description, or a proof that there is none.

import { h } from '../common/dom.js';
import { t } from '../common/words.js';
import { fieldsOf, jobPanel } from './form.js';
import { Job } from './job.js';
import { Results } from './results.js';

// These last between visits.
const job = new Job('search');
/** @type {import('./job.js').Settings} */
const values = {
  width: 8,
  height: 8,
  border: 'mirror',
  symmetry: 'none',
  period: 1,
  role: 'absorber',
  kind: null,
  population: 9,
  corner: null,
  parts: 'single',
  wanted: 'all',
  seconds: 30,
};

function settings() {
  const { parts, ...others } = values;
  return { ...others, single: parts === 'single' };
}

/** What is proved, or else what is left open. */
function verdict() {
  if (!job.ending) return t('atlas.search-running');
  const claim = job.results.length ? job.settings?.wanted : 'none';
  if (job.ending === 'complete' || claim === 'one') return t(`atlas.search-${claim}`);
  return `${t(`atlas.search-${job.ending}`)} ${t(`atlas.open-${claim}`)}`;
}

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function mountSearch(root, signal) {
  const { number, choice, board } = fieldsOf(values);
  const fields = [
    ...board(20),
    number('period', { max: 12 }, t('atlas.field-period')),
    choice('role', ['', 'absorber', 'generator']),
    choice('kind', ['', 'still-life', 'quasi-periodic', 'oscillator']),
    number('population', { max: 400, placeholder: t('atlas.any') }),
    number('corner', { max: 20, placeholder: t('atlas.anywhere') }),
    choice('parts', ['single', 'groups']),
    choice('wanted', ['one', 'smallest', 'all']),
    number('seconds', { max: 600 }),
  ];
  const [panel, results] = [jobPanel(job, fields, settings), new Results(signal)];

  function draw() {
    const tally = t('atlas.search-tally', { found: job.results.length, seconds: Math.ceil(job.seconds) });
    if (job.settings) panel.show(verdict(), tally, job.seconds / Number(job.settings.seconds));
    else panel.show('', '', 0);
    results.show(job.results);
  }

  root.append(h('p', { class: 'lede' }, t('atlas.search-lede')), panel.element, results.element);
  job.addEventListener('change', draw, { signal });
  draw();
}
