// The colourings study as bars, each of which opens an example.

import { button } from '../../common/controls.js';
import { h } from '../../common/dom.js';
import { formatCount, t } from '../../common/words.js';
import { percent } from './parts.js';

/** @import {Lab} from '../lab.js' */
/** @typedef {{count: number, share: number, interval: [number, number] | null, example: string | null}} Outcome */

/**
 * @typedef {object} Study
 * @property {number} counters
 * @property {number} tried
 * @property {number} mixed
 * @property {number | null} seed
 
 * @property {boolean} extinct
 * @property {{loses_colour: Outcome, restored: Outcome}} first_cycle
 * @property {Outcome} one_colour
 * @property {Outcome} block
 * @property {Outcome} scattered
 * @property {(Outcome & {colour_period: number})[]} colour_periods
 */

const MOST_PERIODS = 8;

/** @param {Lab} lab @param {{study: Study, generations: Record<'settles' | 'from' | 'to', string>}} answer */
export function colouringsReport(lab, { study, generations }) {
  /** An example has the shape that was studied, so the report stays. @param {string} example */
  async function open(example) {
    const present = await lab.tryOpen(example);
    if (present) lab.colourings.extendTo(present);
  }

  /** @param {string} label @param {Outcome} outcome */
  function bar(label, { count, share, interval, example }) {
    const range = interval?.map((end) => percent(end, 1)).join('–');
    const cells = [
      h('span', {}, label),
      h('span', { class: 'muted' }, formatCount(count)),
      h('span', {}, range ?? percent(share, 1)),
    ];
    const row = button(cells, () => example && open(example), { class: 'lab-bar', disabled: !example });
    row.style.setProperty('--share', `${share * 100}%`);
    return row;
  }
  /** @param {string} title @param {HTMLElement[]} bars */
  const group = (title, bars) => h('div', { class: 'lab-bars' }, h('h4', {}, title), bars);

  const numbers = { tried: formatCount(study.tried), counters: study.counters, seed: study.seed ?? '' };
  const summary = t(study.seed === null ? 'lab.tried-all' : 'lab.tried-sample', numbers);
  if (study.extinct)
    return [h('p', {}, summary, ' ', t('lab.extinct', { generation: formatCount(generations.settles) }))];
  const { loses_colour, restored } = study.first_cycle;
  const [from, to] = [generations.from, generations.to].map(formatCount);
  const periods = study.colour_periods.slice(0, MOST_PERIODS);
  const more = study.colour_periods.length - periods.length;
  return [
    h('p', {}, summary, ' ', h('span', { class: 'muted' }, t('lab.examples'))),
    group(t('lab.fates'), [
      bar(t('lab.one-colour'), study.one_colour),
      bar(t('lab.block'), study.block),
      bar(t('lab.scattered'), study.scattered),
    ]),
    group(t('lab.first-cycle', { from, to, mixed: formatCount(study.mixed) }), [
      bar(t('lab.loses'), loses_colour),
      bar(t('lab.restored'), restored),
    ]),
    group(
      t('lab.periods'),
      periods.map((outcome) => bar(t('lab.period', { period: outcome.colour_period }), outcome)),
    ),
    h('p', { class: 'muted' }, more > 0 && t('lab.more', { count: more })),
  ];
}
