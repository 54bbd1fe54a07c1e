// The exact search: a figure that fits a description, or a proof that there is none.

import { h } from '../common/dom.js';
import { t } from '../common/words.js';
import { boardFields, choiceField, numberField, settingsForm } from './form.js';
import { Job } from './job.js';
import { jobPanel } from './panel.js';
import { Results } from './results.js';

/** @import {Run} from './job.js' */

const DEFAULTS = {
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

/** It lasts between visits. */
const job = new Job('search', ({ form: { parts, ...others } }) => ({ ...others, single: parts === 'single' }));

/** What is proved, or else what is left open. @param {Run} run */
function verdict({ form }) {
  const { ending, results } = job.report;
  if (!ending) return t('atlas.search-running');
  const claim = results.length ? form.wanted : 'none';
  if (ending === 'complete' || claim === 'one') return t(`atlas.search-${claim}`);
  return `${t(`atlas.search-${ending}`)} ${t(`atlas.open-${claim}`)}`;
}

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function mountSearch(root, signal) {
  const fields = [
    ...boardFields(20),
    numberField('period', { max: 12 }, t('atlas.field-period')),
    choiceField('role', ['', 'absorber', 'generator']),
    choiceField('kind', ['', 'still-life', 'quasi-periodic', 'oscillator']),
    numberField('population', { max: 400, placeholder: t('atlas.any') }),
    numberField('corner', { max: 20, placeholder: t('atlas.anywhere') }),
    choiceField('parts', ['single', 'groups']),
    choiceField('wanted', ['one', 'smallest', 'all']),
    numberField('seconds', { max: 600 }),
  ];
  const cards = new Results(signal);

  /** @param {Run} run */
  function draw(run) {
    const { results, seconds } = job.report;
    cards.show(results);
    const tally = t('atlas.search-tally', { found: results.length, seconds: Math.ceil(seconds) });
    return { verdict: verdict(run), tally, fraction: seconds / Number(run.form.seconds) };
  }

  const panel = jobPanel(job, settingsForm('search', fields, DEFAULTS), [cards.element], draw, signal);
  root.append(h('p', { class: 'lede' }, t('atlas.search-lede')), panel);
}
