// The colourings study as bars, each of which opens an example.

import { button } from '../../common/controls.js';
import { h } from '../../common/dom.js';
import { formatCount, t } from '../../common/words.js';
import { percent } from './parts.js';

/** @import {Lab} from '../lab.js' */
/** @typedef {{count: number, share: number, interval: [number, number] | null, example: string | null}} Outcome */
/** @typedef {Record<'white' | 'black' | 'draw', Outcome>} Winners */
/** @typedef {Winners & {margins: (Outcome & {margin: number})[], before_cycle: number, per_period: number, long_run: Winners | null}} Points */
/** @typedef {Record<'settles' | 'from' | 'to', string> & {losses: string[]}} Generations on the timeline */
/** @typedef {{title: string, rows: [string, Outcome][]}} Group */

/**
 * @typedef {object} Study
 * @property {number} counters
 * @property {number} tried
 * @property {number} mixed
 * @property {number | null} seed
 * @property {boolean} extinct
 * @property {number} escaping
 * @property {{from: number, loses_colour: Outcome, restored: Outcome}} first_cycle
 * @property {Outcome[]} colour_losses
 * @property {Outcome} one_colour
 * @property {Outcome} block
 * @property {Outcome} scattered
 * @property {(Outcome & {colour_period: number})[]} colour_periods
 * @property {Points} points
 */

const MOST_BARS = 10;

/** @param {Lab} lab @param {{study: Study, generations: Generations}} answer */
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

  /** @param {Group} group */
  function group({ title, rows }) {
    const bars = rows.slice(0, MOST_BARS).map(([label, outcome]) => bar(label, outcome));
    const more =
      rows.length > MOST_BARS && h('p', { class: 'muted' }, t('lab.more', { count: rows.length - MOST_BARS }));
    return h('div', { class: 'lab-bars' }, h('h4', {}, title), bars, more);
  }

  const numbers = { tried: formatCount(study.tried), counters: study.counters, seed: study.seed ?? '' };
  const summary = t(study.seed === null ? 'lab.tried-all' : 'lab.tried-sample', numbers);
  const shape = [
    study.extinct && t('lab.extinct', { generation: formatCount(generations.settles) }),
    study.escaping > 0 && t('lab.escaping', { count: study.escaping }),
  ];
  const groups = [...pointsGroups(study.points), ...colourGroups(study, generations)];
  return [
    h(
      'p',
      {},
      [summary, ...shape].filter(Boolean).join(' '),
      ' ',
      groups.length > 0 && h('span', { class: 'muted' }, t('lab.examples')),
    ),
    ...groups.filter(({ rows }) => rows.length > 0).map(group),
  ];
}

/** None, if the shape never scores. @param {Points} points @returns {Group[]} */
function pointsGroups(points) {
  const { before_cycle, per_period, long_run, margins } = points;
  if (before_cycle + per_period === 0) return [];
  /** @param {string} title @param {Winners} outcomes @returns {Group} */
  const winners = (title, outcomes) => ({
    title,
    rows: /** @type {const} */ (['white', 'black', 'draw']).map((side) => [t(`lab.winner-${side}`), outcomes[side]]),
  });
  const wins = margins.filter(({ margin }) => margin > 0).reverse();
  return [
    winners(long_run ? t('lab.points-at-repeat') : t('lab.points', { points: before_cycle }), points),
    { title: t('lab.margins'), rows: wins.map((outcome) => [t('lab.margin', { margin: outcome.margin }), outcome]) },
    ...(long_run ? [winners(t('lab.long-run', { points: per_period }), long_run)] : []),
  ];
}

/** @param {Study} study @param {Generations} generations @returns {Group[]} */
function colourGroups(study, generations) {
  const mixed = formatCount(study.mixed);
  const [from, to, ...times] = [generations.from, generations.to, ...generations.losses].map(formatCount);
  /** @type {Group} */
  const losses = {
    title: t('lab.losses', { mixed, last: times.at(-1) ?? '' }),
    rows: study.colour_losses.map((outcome, index) => [t('lab.loss', { generation: times[index] }), outcome]),
  };
  if (study.extinct) return times.length > 0 ? [losses] : [];
  /** @type {Group} */
  const firstCycle = {
    title: t('lab.first-cycle', { from, to, mixed }),
    rows: [
      [t('lab.loses'), study.first_cycle.loses_colour],
      [t('lab.restored'), study.first_cycle.restored],
    ],
  };
  return [
    {
      title: t('lab.fates'),
      rows: [
        [t('lab.one-colour'), study.one_colour],
        [t('lab.block'), study.block],
        [t('lab.scattered'), study.scattered],
      ],
    },
    // A later cycle says nothing of when a colour went: it may have gone long before.
    ...(study.first_cycle.from === 0 ? [firstCycle] : []),
    losses,
    {
      title: t('lab.periods'),
      rows: study.colour_periods.map((outcome) => [t('lab.period', { period: outcome.colour_period }), outcome]),
    },
  ];
}
