// The settings of a census or search, the button that starts and stops it, and how it is going.

import { field } from '../common/controls.js';
import { h } from '../common/dom.js';
import { t } from '../common/words.js';

/** @import {Job, Settings} from './job.js' */

const SYMMETRIES = ['none', 'mirror', 'double-mirror', 'half-turn', 'quarter-turn', 'full'];

/**
 * Fields that keep `values` up to date. An empty field is null.
 * @param {Settings} values
 */
export function fieldsOf(values) {
  /**
   * @param {string} name
   * @param {import('../common/dom.js').Attributes} attributes one with a `placeholder` may be left empty
   */
  function number(name, attributes, label = t(`atlas.${name}`)) {
    const input = h('input', { type: 'number', name, min: 1, value: values[name], ...attributes });
    input.required = !attributes.placeholder;
    input.oninput = () => {
      values[name] = input.value === '' ? null : input.valueAsNumber;
    };
    return field(label, input);
  }

  /**
   * @param {string} name
   * @param {string[]} options
   */
  function choice(name, options, prefix = `atlas.${name}-`) {
    const option = (/** @type {string} */ value) =>
      h('option', { value, selected: value === (values[name] ?? '') }, t(prefix + (value || 'any')));
    const select = h('select', { name }, options.map(option));
    select.onchange = () => {
      values[name] = select.value || null;
    };
    return field(t(`atlas.${name}`), select);
  }

  /** @param {number} max the longest side */
  const board = (max) => [
    number('width', { min: 3, max }),
    number('height', { min: 3, max }),
    choice('border', ['mirror', 'cotton', 'torus'], 'border.'),
    choice('symmetry', SYMMETRIES),
  ];
  return { number, choice, board };
}

/**
 * @param {Job} job
 * @param {HTMLElement[]} fields
 * @param {() => Settings} settings
 */
export function jobPanel(job, fields, settings) {
  const action = h('button', { class: 'primary' }, t('atlas.start'));
  // Not by submitting, so that Enter in a field does not stop the job, nor a half-typed field prevent it.
  const stop = h('button', { type: 'button', onclick: () => job.stop() }, t('atlas.stop'));
  const form = h('form', { class: 'card settings' }, fields, action, stop);
  form.onsubmit = (event) => {
    event.preventDefault();
    if (job.isRunning) return;
    job.start(settings());
    // On a phone the form fills the screen.
    verdict.scrollIntoView({ block: 'nearest' });
  };
  const [verdict, tally] = [h('p', { class: 'verdict', role: 'status' }), h('p', { class: 'muted tally' })];
  const bar = h('progress', { 'aria-label': t('atlas.progress') });

  /**
   * @param {string} sentence
   * @param {string} figures
   * @param {number} fraction
   */
  function show(sentence, figures, fraction) {
    const hadFocus = [action, stop].some((each) => each === document.activeElement);
    action.hidden = job.isRunning;
    stop.hidden = !job.isRunning;
    stop.setAttribute('aria-disabled', String(job.isStopping));
    if (hadFocus) (job.isRunning ? stop : action).focus({ preventScroll: true });
    bar.hidden = !job.isRunning;
    bar.value = fraction;
    // Writing the same text again would have a screen reader repeat it.
    if (verdict.textContent !== (job.error || sentence)) verdict.textContent = job.error || sentence;
    verdict.dataset.ending = job.error ? 'error' : (job.ending ?? '');
    tally.textContent = job.error ? '' : figures;
  }
  return { element: h('div', {}, form, verdict, tally, bar), show };
}
