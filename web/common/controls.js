// Buttons, fields, dialogs and notices.

import { h } from './dom.js';
import { oneAtATime } from './gestures.js';
import { icon } from './icons.js';
import { t } from './words.js';

/** @import {Attributes, Child} from './dom.js' */

const TOAST_MILLISECONDS = 4000;
const ERROR_MILLISECONDS = 10000;

/**
 * The classes `primary` and `quiet` make it stand out or recede. While a promise that `onclick` has returned is
 * pending, the button does nothing, unless it has `data-repeats`.
 * @param {Child} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function button(label, onclick, attributes = {}) {
  const listener = attributes['data-repeats'] ? onclick : oneAtATime(onclick);
  return h('button', { type: 'button', onclick: listener, ...attributes }, label);
}

/**
 * @param {string} name an icon's name or path data
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function iconButton(name, label, onclick, attributes = {}) {
  return button(icon(name), onclick, { class: 'quiet square', title: label, 'aria-label': label, ...attributes });
}

/**
 * A row of buttons of which one is pressed. Its `select` changes the choice without calling `onchange`.
 * @template T
 * @param {string} label
 * @param {{value: T, label: Child, title?: string}[]} options
 * @param {T} chosen
 * @param {(value: T) => unknown} onchange
 */
export function segmented(label, options, chosen, onchange) {
  const select = (/** @type {T} */ value) => {
    for (const [index, each] of buttons.entries())
      each.setAttribute('aria-pressed', String(options[index].value === value));
  };
  const buttons = options.map(({ value, label, title }) => {
    const choose = () => {
      select(value);
      onchange(value);
    };
    return button(label, choose, { title, 'aria-label': title });
  });
  select(chosen);
  return Object.assign(h('div', { class: 'segmented', role: 'group', 'aria-label': label }, buttons), { select });
}

/**
 * A control under its caption.
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return h(
    control.matches('input, select, textarea') ? 'label' : 'div',
    { class: 'field' },
    h('span', {}, label),
    control,
  );
}

/**
 * A counter to set in a line of text.
 * @param {string} colour
 */
export function chip(colour) {
  return h('span', { class: `chip ${colour}`, 'aria-hidden': 'true' });
}

/**
 * Shows a modal dialog, which leaves the page when it closes or the address changes. It replaces one of the same title.
 * @param {string} title
 * @param {...Child} children
 */
export function dialog(title, ...children) {
  /** @type {() => void} */
  const close = () => element.close();
  for (const shown of document.querySelectorAll('dialog'))
    if (shown.getAttribute('aria-label') === title) shown.close();
  const heading = h('header', {}, h('h2', {}, title), iconButton('close', t('shell.close'), close));
  const element = h('dialog', { 'aria-label': title }, h('div', {}, heading, ...children));
  element.addEventListener('click', (event) => event.target === element && close());
  element.addEventListener('close', () => {
    removeEventListener('hashchange', close);
    element.remove();
  });
  addEventListener('hashchange', close);
  document.body.append(element);
  element.showModal();
  return element;
}

/**
 * Asks before doing something. Either answer closes the dialog.
 * @param {string} title
 * @param {{yes: string, no: string, prefersNo?: boolean}} answers the labels, and whether Enter declines
 * @param {() => unknown} act
 * @param {Child} [reason]
 */
export function question(title, { yes, no, prefersNo }, act, reason) {
  const agree = () => {
    box.close();
    return act();
  };
  const buttons = [button(yes, agree, { class: 'primary' }), button(no, () => box.close(), { autofocus: prefersNo })];
  /** @type {HTMLDialogElement} */
  const box = dialog(title, reason, h('div', { class: 'row' }, buttons));
  return box;
}

/**
 * Says in place what has failed, with a button to try again.
 * @param {unknown} error
 * @param {() => unknown} retry
 */
export function failure(error, retry) {
  const message = h('p', { role: 'alert' }, error instanceof Error ? error.message : String(error));
  return h('div', { class: 'failure' }, message, button(t('shell.tryAgain'), retry, { class: 'primary' }));
}

/**
 * Shows a sentence, or an Error's message, for a few seconds.
 * @param {unknown} notice
 */
export function toast(notice) {
  const isError = notice instanceof Error;
  if (isError && notice.name === 'AbortError') return;
  const element = h('p', { class: isError ? 'toast error' : 'toast' }, isError ? notice.message : String(notice));
  element.addEventListener('click', () => element.remove());
  document.querySelector('.toasts')?.append(element);
  setTimeout(() => element.remove(), isError ? ERROR_MILLISECONDS : TOAST_MILLISECONDS);
}

/** For a failure that may repeat: it is not shown again while it is still on the screen. @param {Error} error */
export function toastOnce(error) {
  if (![...document.querySelectorAll('.toast')].some((shown) => shown.textContent === error.message)) toast(error);
}

/**
 * @param {string} name
 * @param {BlobPart} contents
 */
export function download(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: 'application/octet-stream' }));
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/**
 * Browsers withhold the clipboard from pages reached over a plain network. There the text is selected in a dialog
 * for the older copy command, and if that fails too the dialog stays, to copy from by hand.
 * @param {string} text
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const area = h('textarea', { readonly: true, rows: 6, 'aria-label': t('shell.copyByHand') }, text);
    const box = dialog(t('shell.copyByHand'), area);
    area.select();
    if (!document.execCommand('copy')) return;
    box.close();
  }
  toast(t('shell.copied'));
}
