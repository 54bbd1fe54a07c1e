// Asking for a pattern as text.

import { button, dialog } from '../common/controls.js';
import { h } from '../common/dom.js';
import { t } from '../common/words.js';

/**
 * A mistake is shown beside the text, which stays to be corrected.
 * @param {string} action the title, and the button's label
 * @param {HTMLTextAreaElement} text
 * @param {(text: string) => Promise<unknown>} use
 */
export function askForText(action, text, use) {
  Object.assign(text, { rows: 7, autofocus: true, spellcheck: false, placeholder: t('lab.text-example') });
  text.setAttribute('aria-label', t('lab.text-hint'));
  const mistake = h('p', { class: 'lab-sentence lab-mistake', role: 'alert' });
  const submit = () =>
    use(text.value).then(
      () => box.close(),
      (error) => mistake.replaceChildren(error.message),
    );
  const hint = h('p', { class: 'muted' }, t('lab.text-hint'));
  const box = dialog(action, hint, text, mistake, button(action, submit, { class: 'primary' }));
  text.select();
}
