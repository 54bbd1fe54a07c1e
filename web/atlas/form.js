// The settings of a census, sweep or search, which the tab keeps as they are typed.

import { field } from '../common/controls.js';
import { h } from '../common/dom.js';
import { LIFE, ruleField } from '../common/rule-field.js';
import { loadWork, saveWork } from '../common/store.js';
import { formatCount, t } from '../common/words.js';

/** @import {Form} from './job.js' */

const SYMMETRIES = ['none', 'mirror', 'double-mirror', 'half-turn', 'quarter-turn', 'full'];

/**
 * @param {string} name
 * @param {{min?: number, max: number, step?: 'any', placeholder?: string}} attributes one with a `placeholder` may be left empty
 */
export function numberField(name, { min = 1, max, step, placeholder }, label = t(`atlas.${name}`)) {
  const range = t(step ? 'atlas.range' : 'atlas.range-whole', { least: formatCount(min), most: formatCount(max) });
  const input = h('input', { type: 'number', name, min, max, step, placeholder, required: !placeholder });
  // The browser's own complaint would be in the browser's language.
  input.oninvalid = () => input.setCustomValidity(range);
  return field(label, input);
}

/**
 * @param {string} name
 * @param {string[]} values
 */
export function choiceField(name, values, prefix = `atlas.${name}-`) {
  const options = values.map((value) => h('option', { value }, t(prefix + (value || 'any'))));
  return field(t(`atlas.${name}`), h('select', { name }, options));
}

export function seedField() {
  return numberField('seed', { min: 0, max: Number.MAX_SAFE_INTEGER, placeholder: t('atlas.random') });
}

/** Two opposite corners, which the host reads. @param {string} name */
export function rectangleField(name) {
  const input = h('input', { type: 'text', name, required: true, autocomplete: 'off', autocapitalize: 'none' });
  input.spellcheck = false;
  input.oninvalid = () => input.setCustomValidity(t('atlas.two-corners'));
  return field(t('atlas.rectangle'), input);
}

/** Its list of names follows the text when the form is written. */
function ruleChoice() {
  const { element, input, refresh } = ruleField({ name: 'rule' });
  input.addEventListener('written', refresh);
  const labelled = field(t('rule.label'), element);
  labelled.classList.add('wide');
  return labelled;
}

/** @param {number} max the longest side */
export function boardFields(max) {
  return [
    numberField('width', { min: 3, max }),
    numberField('height', { min: 3, max }),
    ruleChoice(),
    choiceField('border', ['mirror', 'cotton', 'torus'], 'border.'),
    choiceField('symmetry', SYMMETRIES),
  ];
}

/**
 * Its element fires `input` whenever its values change.
 * @param {string} kind
 * @param {HTMLElement[]} fields
 * @param {Form} defaults
 * @param {(values: Form) => string[]} unusedOf the fields to hide; they are disabled, so that they cannot fail the form
 */
export function settingsForm(kind, fields, defaults, unusedOf = () => []) {
  const key = `atlas.${kind}.form`;
  const element = h('form', { class: 'card settings', id: 'atlas-settings' }, fields);
  const controls = /** @type {(HTMLInputElement | HTMLSelectElement)[]} */ ([...element.querySelectorAll('[name]')]);

  /** @returns {Form} */
  function read() {
    const typed = (/** @type {string} */ type, /** @type {string} */ text) => (type === 'number' ? Number(text) : text);
    // Life goes without saying.
    const stated = controls.filter(({ name, value }) => name !== 'rule' || ![LIFE, ''].includes(value.trim()));
    return Object.fromEntries(stated.map(({ name, type, value }) => [name, value ? typed(type, value) : null]));
  }

  /** @param {Form} values */
  function write(values) {
    for (const control of controls) {
      control.value = String(values[control.name] ?? '');
      if (control instanceof HTMLSelectElement && control.selectedIndex < 0) control.selectedIndex = 0;
      control.dispatchEvent(new Event('written'));
    }
    element.dispatchEvent(new Event('input'));
  }

  element.addEventListener('input', () => {
    const unused = unusedOf(read());
    for (const control of controls) {
      control.disabled = unused.includes(control.name);
      control.parentElement?.toggleAttribute('hidden', control.disabled);
    }
  });
  write({ ...defaults, ...loadWork(key, {}) });
  element.addEventListener('input', () => {
    for (const control of controls) control.setCustomValidity('');
    saveWork(key, read());
  });
  return { element, read, write };
}
