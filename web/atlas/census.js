// The census: random soups, and what they leave.

import { button, download, segmented } from '../common/controls.js';
import { h } from '../common/dom.js';
import { labLink } from '../common/links.js';
import { formatCount, t } from '../common/words.js';
import { fieldsOf, jobPanel } from './form.js';
import { Job } from './job.js';
import { Results } from './results.js';

/** @import {Result, Settings, Summary} from './job.js' */

/** @type {Record<string, (one: Result, other: Result) => number>} */
const ORDERS = {
  common: (one, other) => Number(other.count) - Number(one.count),
  rare: (one, other) => Number(one.count) - Number(other.count),
  period: (one, other) => other.period - one.period,
};

// These last between visits.
const job = new Job('census');
/** @type {Settings} */
const values = { width: 8, height: 8, border: 'mirror', symmetry: 'none', soups: 1e6, density: 37.5, seed: null };
let order = 'common';

function settings() {
  return { ...values, density: Number(values.density) / 100, seed: values.seed ?? Math.floor(Math.random() * 1e6) };
}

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
  const { width, height, border, seed } = job.settings ?? {};
  download(`census-${width}x${height}-${border}-${seed}.${format}`, job.census?.files?.[format] ?? '');
}

function tally() {
  const { soups: done = 0, objects = 0 } = job.census ?? {};
  const counts = t('atlas.census-tally', {
    done: formatCount(done),
    soups: formatCount(Number(job.settings?.soups)),
    objects: formatCount(objects),
    seed: String(job.settings?.seed),
  });
  const isCut = job.ending && job.results.length < objects;
  return isCut ? `${counts} ${t('atlas.census-shown', { shown: job.results.length })}` : counts;
}

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function mountCensus(root, signal) {
  const { number, board } = fieldsOf(values);
  const fields = [
    ...board(64),
    number('soups', { max: 1e9 }),
    number('density', { max: 99, step: 'any' }),
    number('seed', { min: 0, max: Number.MAX_SAFE_INTEGER, placeholder: t('atlas.random') }),
  ];
  const [panel, results] = [jobPanel(job, fields, settings), new Results(signal)];
  const orders = Object.keys(ORDERS).map((value) => ({ value, label: t(`atlas.order-${value}`) }));
  const ordering = segmented(t('atlas.order'), orders, order, (value) => {
    order = value;
    draw();
  });
  const saver = (/** @type {'json' | 'csv'} */ format) => button(t(`atlas.download-${format}`), () => save(format));
  const files = h('div', { class: 'row' }, saver('json'), saver('csv'));
  const [records, tools] = [h('div', { class: 'records' }), h('div', { class: 'row tools' }, ordering, files)];
  let drawnRecords = '';

  function draw() {
    if (!job.settings) panel.show('', '', 0);
    else {
      const fraction = (job.census?.soups ?? 0) / Number(job.settings.soups);
      panel.show(t(`atlas.census-${job.ending ?? 'running'}`), tally(), fraction);
    }
    const best = job.census?.records ?? [];
    if (drawnRecords !== JSON.stringify(best)) records.replaceChildren(...best.map(recordCard));
    drawnRecords = JSON.stringify(best);
    tools.hidden = !job.census;
    files.hidden = !job.census?.files;
    results.show([...job.results].sort(ORDERS[order]));
  }

  root.append(h('p', { class: 'lede' }, t('atlas.census-lede')), panel.element, records, tools, results.element);
  job.addEventListener('change', draw, { signal });
  draw();
}
