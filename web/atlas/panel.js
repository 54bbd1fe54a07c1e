// A census, sweep or search on the page: its form, the button that starts and stops it, its verdict, and what it has found.

import { button, download } from '../common/controls.js';
import { h } from '../common/dom.js';
import { t } from '../common/words.js';

/** @import {Job, Run} from './job.js' */
/** @typedef {{verdict: string, tally: string, fraction: number}} Status */

/**
 * The buttons that save a job's own file and its table.
 * @param {string} label of the first
 * @param {() => [name: string, files: {json: string, csv: string} | null | undefined]} latest
 */
export function fileButtons(label, latest) {
  /** @param {'json' | 'csv'} format */
  const saver = (format) => () => {
    const [name, files] = latest();
    download(`${name}.${format}`, files?.[format] ?? '');
  };
  return h('div', { class: 'row' }, button(label, saver('json')), button(t('atlas.download-csv'), saver('csv')));
}

/**
 * @param {Job} job
 * @param {ReturnType<typeof import('./form.js').settingsForm>} form
 * @param {HTMLElement[]} findings
 * @param {(run: Run) => Status} drawFindings
 * @param {AbortSignal} signal
 */
export function jobPanel(job, form, findings, drawFindings, signal) {
  const start = h('button', { class: 'primary', form: form.element.id });
  // Not by submitting, so that Enter in a field does not stop the job, nor a half-typed field prevent it.
  const stop = button(t('atlas.stop'), () => job.stop());
  const restore = button(t('atlas.restore'), () => job.run && form.write(job.run.form), { class: 'restore' });
  const verdict = h('p', { class: 'verdict', role: 'status' });
  const progress = h('progress', { 'aria-label': t('atlas.progress') });
  const [restarted, tally] = [h('p', {}, t(`atlas.${job.kind}-restarted`)), h('p', { class: 'muted tally' })];
  const outcome = h('div', { class: 'outcome' }, restore, restarted, tally, h('div', { class: 'findings' }, findings));

  /** The run that the host dropped, while the form still asks for it. */
  const interruptedRun = () => (job.state === 'interrupted' && job.answers(form.read()) ? job.run : null);

  form.element.onsubmit = (event) => {
    event.preventDefault();
    if (job.isRunning) return;
    job.start(interruptedRun() ?? { form: form.read(), seed: Math.floor(Math.random() * 1e6) });
    // On a phone the form fills the screen.
    tally.scrollIntoView({ block: 'nearest' });
  };

  function drawButtons() {
    const hadFocus = [start, stop].some((each) => each === document.activeElement);
    start.textContent = t(interruptedRun() ? 'shell.tryAgain' : 'atlas.start');
    start.hidden = job.isRunning;
    stop.hidden = !job.isRunning;
    stop.setAttribute('aria-disabled', String(job.state === 'stopping'));
    if (hadFocus) (job.isRunning ? stop : start).focus({ preventScroll: true });
  }

  /** @param {Status} status @param {boolean} isStale @returns {[sentence: string, tone: string]} */
  function verdictOf(status, isStale) {
    if (isStale) return [outcome.hidden ? '' : t('atlas.stale'), 'stale'];
    if (job.refusal) return [job.refusal, 'error'];
    if (job.state === 'interrupted') return [t('shell.unreachable'), 'error'];
    return [status.verdict, job.report.ending ?? ''];
  }

  function draw() {
    drawButtons();
    progress.hidden = !job.isRunning;
    outcome.hidden = !job.run || (job.refusal !== '' && !job.report.results.length);
    if (!job.run) return;
    const [status, isStale] = [drawFindings(job.run), !job.answers(form.read())];
    const [sentence, tone] = verdictOf(status, isStale);
    // Writing the same text again would have a screen reader repeat it.
    if (verdict.textContent !== sentence) verdict.textContent = sentence;
    verdict.dataset.tone = tone;
    outcome.classList.toggle('stale', isStale);
    restore.hidden = !isStale;
    restarted.hidden = !job.isRestarted;
    tally.textContent = status.tally;
    progress.value = status.fraction;
  }

  job.recall();
  job.addEventListener('change', draw, { signal });
  form.element.addEventListener('input', draw);
  draw();
  return h('div', {}, form.element, h('div', { class: 'run' }, start, stop, verdict, progress), outcome);
}
