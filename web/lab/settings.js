// What the tab keeps of the Lab beside the position and its history: the tools, the view and the forms.

import { loadWork, saveWork } from '../common/store.js';

/**
 * Stores a value whenever the page is hidden or closed, and at the signal.
 * @param {string} key
 * @param {() => unknown} current
 * @param {AbortSignal} [signal]
 */
export function keep(key, current, signal) {
  const store = () => saveWork(`lab.${key}`, current());
  addEventListener('pagehide', store, { signal });
  document.addEventListener('visibilitychange', store, { signal });
  signal?.addEventListener('abort', store);
}

/** @type {typeof loadWork} */
export function recall(key, fallback, fits) {
  return loadWork(`lab.${key}`, fallback, fits);
}

/**
 * Gives a field the value that it last had.
 * @template {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control
 * @param {string} name
 * @param {Control} control
 */
export function keptField(name, control) {
  const usual = control.value;
  control.value = recall(`field.${name}`, usual);
  // A list is left blank by a value that it does not have.
  control.value ||= usual;
  control.addEventListener('input', () => saveWork(`lab.field.${name}`, control.value));
  return control;
}
