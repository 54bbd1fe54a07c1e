// The census: random soups, and what they leave.

import { button, download, segmented } from '../common/controls.js';
import { h } from '../common/dom.js';
import { labLink } from '../common/links.js';
import { loadWork, saveWork } from '../common/store.js';
import { formatCount, t } from '../common/words.js';
import { boardFields, numberField, settingsForm } from './form.js';
import { Job } from './job.js';
import { jobPanel } from './panel.js';
import { Results } from './results.js';

/** @import {Result, Run, Summary} from './job.js' */

/** @type {Record<string, (one: Result, other: Result) => number>} */
const ORDERS = {
  common: (one, other) => Number(other.count) - Number(one.count),
  rare: (one, other) => Number(one.count) - Number(other.count),
  period: (one, other) => other.period - one.period,
};

const ORDER_KEY = 'atlas.census.order';
const DEFAULTS = { width: 8, height: 8, border: 'mirror', symmetry: 'none', soups: 1e6, density: 37.5, seed: null };

/** @param {Run} run */
const seedOf = ({ form, seed }) => form.seed ?? seed;
/** It lasts between visits. */
const job = new Job('census', (run) => ({ ...run.form, density: Number(run.form.density) / 100, seed: seedOf(run) }));

/** @param {Summary['records'][number]} record */
function recordCard({ name, value, soup }) {
  return h(
    'a',
    { class: 'card', href: labLink(soup), 'data-record': name },
    h('small', { class: 'muted' }, t(`atlas.record-${name}`)),
    h('b', {}, formatCount(value)),
    h('small', {}, t('atlas.soup')),
  );
}

/** @param {'json' | 'csv'} format */
function save(format) {
  if (!job.run) return;
  const { width, height, border } = job.run.form;
  download(
    `census-${width}x${height}-${border}-${seedOf(job.run)}.${format}`,
    job.report.census?.files?.[format] ?? '',
  );
}

/** @param {Run} run */
function status(run) {
  const { census, results, ending } = job.report;
  const [done, objects, soups] = [census?.soups ?? 0, census?.objects ?? 0, Number(run.form.soups)];
  const counts = t('atlas.census-tally', {
    done: formatCount(done),
    soups: formatCount(soups),
    objects: formatCount(objects),
    seed: seedOf(run),
  });
  const isCut = ending && results.length < objects;
  const tally = isCut ? `${counts} ${t('atlas.census-shown', { shown: results.length })}` : counts;
  return { verdict: t(`atlas.census-${ending ?? 'running'}`), tally, fraction: done / soups };
}

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function mountCensus(root, signal) {
  const fields = [
    ...boardFields(64),
    numberField('soups', { max: 1e9 }),
    numberField('density', { max: 99, step: 'any' }),
    numberField('seed', { min: 0, max: Number.MAX_SAFE_INTEGER, placeholder: t('atlas.random') }),
  ];
  const results = new Results(signal);
  const order = () => loadWork(ORDER_KEY, 'common', (value) => Object.keys(ORDERS).includes(value));
  const drawResults = () => results.show([...job.report.results].sort(ORDERS[order()]));
  const orders = Object.keys(ORDERS).map((value) => ({ value, label: t(`atlas.order-${value}`) }));
  const ordering = segmented(t('atlas.order'), orders, order(), (value) => {
    saveWork(ORDER_KEY, value);
    drawResults();
  });
  const saver = (/** @type {'json' | 'csv'} */ format) => button(t(`atlas.download-${format}`), () => save(format));
  const files = h('div', { class: 'row' }, saver('json'), saver('csv'));
  const [records, tools] = [h('div', { class: 'records' }), h('div', { class: 'row tools' }, ordering, files)];
  let drawnRecords = '';

  /** @param {Run} run */
  function draw(run) {
    const { census } = job.report;
    const best = census?.records ?? [];
    if (drawnRecords !== JSON.stringify(best)) records.replaceChildren(...best.map(recordCard));
    drawnRecords = JSON.stringify(best);
    tools.hidden = !census;
    files.hidden = !census?.files;
    drawResults();
    return status(run);
  }

  const panel = jobPanel(
    job,
    settingsForm('census', fields, DEFAULTS),
    [records, tools, results.element],
    draw,
    signal,
  );
  root.append(h('p', { class: 'lede' }, t('atlas.census-lede')), panel);
}
