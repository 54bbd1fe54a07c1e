// The sweep: who wins random soups, as one setting varies.

import { segmented } from '../common/controls.js';
import { h } from '../common/dom.js';
import { loadWork, saveWork } from '../common/store.js';
import { formatCount, t } from '../common/words.js';
import { drawCurves } from './curves.js';
import { boardFields, choiceField, numberField, seedField, settingsForm } from './form.js';
import { Job, seedOf } from './job.js';
import { fileButtons, jobPanel } from './panel.js';

/** @import {Run} from './job.js' */

/** Each setting that can vary, with its usual range. */
const VARIED = {
  share: { from: 0, to: 100, step: 5 },
  density: { from: 5, to: 95, step: 5 },
  board: { from: 4, to: 24, step: 2 },
};
const DEFAULTS = {
  vary: 'share',
  ...VARIED.share,
  width: 8,
  height: 8,
  border: 'mirror',
  colour: 'random',
  density: 37.5,
  share: 50,
  soups: 1e5,
};
/** The measures that each view draws. @type {Record<string, string[]>} */
const VIEWS = {
  wins: ['white_wins', 'black_wins', 'draws'],
  extinct: ['white_extinct', 'black_extinct'],
  counters: ['white', 'black'],
  reserve: ['white_reserve', 'black_reserve'],
  generations: ['generations'],
};
const VIEW_KEY = 'atlas.sweep.view';

/** @param {Run['form']} form */
const variedIn = (form) => /** @type {keyof typeof VARIED} */ (form.vary);

/** @param {Run} run */
function requestOf(run) {
  const { width, height, border, rule, colour, density, share, from, to, step, soups } = run.form;
  const unit = variedIn(run.form) === 'board' ? '' : '%';
  const fixed = { board: `${width}x${height}`, border, rule, colour, density: `${density}%`, share: `${share}%` };
  const lists = { ...fixed, [variedIn(run.form)]: `${from}${unit}..${to}${unit}:${step}${unit}` };
  return { lists, soups, seed: seedOf(run) };
}

/** It lasts between visits. */
const job = new Job('sweep', requestOf);

/** @param {Run} run */
function status(run) {
  const { sweep, ending } = job.report;
  const [done, all] = [sweep?.soups ?? 0, (sweep?.points.length ?? 1) * Number(run.form.soups)];
  const counts = t('atlas.sweep-tally', { done: formatCount(done), soups: formatCount(all), seed: seedOf(run) });
  const undecided = sweep?.undecided ? ` ${t('atlas.sweep-undecided', { soups: formatCount(sweep.undecided) })}` : '';
  return {
    verdict: t(`atlas.sweep-${ending ?? 'running'}`),
    tally: sweep ? counts + undecided : '',
    fraction: done / all,
  };
}

function sweepForm() {
  const [width, height, rule, border] = boardFields(256);
  const choice = choiceField('vary', Object.keys(VARIED), 'atlas.axis-');
  choice.classList.add('wide');
  const fields = [
    choice,
    ...['from', 'to', 'step'].map((name) => numberField(name, { min: 0, max: 256, step: 'any' })),
    numberField('soups', { max: 1e9 }, t('atlas.soups-each')),
    border,
    choiceField('colour', ['random', 'halves']),
    width,
    height,
    rule,
    ...['density', 'share'].map((name) => numberField(name, { min: 0, max: 100, step: 'any' })),
    seedField(),
  ];
  const form = settingsForm('sweep', fields, DEFAULTS, ({ vary }) =>
    vary === 'board' ? ['width', 'height'] : [String(vary)],
  );
  choice.addEventListener('change', () => form.write({ ...form.read(), ...VARIED[variedIn(form.read())] }));
  return form;
}

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function mountSweep(root, signal) {
  const view = () => loadWork(VIEW_KEY, 'wins', (value) => Object.keys(VIEWS).includes(value));
  const options = Object.keys(VIEWS).map((value) => ({ value, label: t(`atlas.view-${value}`) }));
  const views = segmented(t('atlas.view'), options, view(), (value) => {
    saveWork(VIEW_KEY, value);
    if (job.run) draw(job.run);
  });
  const files = fileButtons(t('atlas.download-sweep'), () => [
    `sweep-${job.run?.form.vary}-${job.run && seedOf(job.run)}`,
    job.report.sweep?.files,
  ]);
  const [curves, findings] = [h('div', { class: 'card curves' }), h('div')];
  findings.append(curves, h('div', { class: 'row tools' }, views, files));

  /** @param {Run} run */
  function draw(run) {
    const { sweep } = job.report;
    findings.hidden = !sweep;
    files.hidden = !sweep?.files;
    if (sweep) drawCurves(curves, sweep.points, variedIn(run.form), VIEWS[view()], t(`atlas.view-${view()}`));
    return status(run);
  }

  const panel = jobPanel(job, sweepForm(), [findings], draw, signal);
  root.append(h('p', { class: 'lede' }, t('atlas.sweep-lede')), h('div', { class: 'sweep' }, panel));
}
