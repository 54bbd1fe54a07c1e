// The HTML that puts the Lab's position in somebody's own page, as a `<life-plus>` element.

import { button, copyText, dialog, field } from '../common/controls.js';
import { h } from '../common/dom.js';
import { HOST } from '../common/host.js';
import { t } from '../common/words.js';
import { choice } from './panel/parts.js';
import { isTooFullToLink, linkText } from './transfer.js';

/** @import {Lab} from './lab.js' */

const SCRIPT = 'life-plus.js';

/** @param {string} text */
function escaped(text) {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;').replaceAll('"', '&quot;');
}

/**
 * @param {string} script its address
 * @param {string} pattern
 * @param {string[]} attributes
 */
function snippet(script, pattern, attributes) {
  const text = pattern.includes('\n') ? `\n${pattern}\n` : pattern;
  const tag = ['life-plus', ...attributes].join(' ');
  return `<script src="${escaped(script)}" async></script>\n<${tag}>${escaped(text)}</life-plus>`;
}

/** @param {Lab} lab */
export async function offerSnippet(lab) {
  if (isTooFullToLink(lab)) return lab.complain(new Error(t('lab.embed-too-large')));
  const pattern = await linkText(lab);
  if (!pattern) return;

  const isPublished = HOST === 'site' && /^https?:$/.test(location.protocol);
  const script = isPublished ? new URL(SCRIPT, location.href).href : SCRIPT;
  const switches = ['autoplay', 'editable'].map((name) => h('input', { type: 'checkbox', name }));
  const language = choice('lab.embed-language', ['page', 'en', 'ru']);
  const code = h('textarea', { rows: 7, readonly: true, spellcheck: 'false', 'aria-label': t('lab.embed-snippet') });
  const write = () => {
    const attributes = switches.filter(({ checked }) => checked).map(({ name }) => name);
    if (language.value !== 'page') attributes.push(`lang="${language.value}"`);
    code.value = snippet(script, pattern, attributes);
  };
  write();
  code.addEventListener('focus', () => code.select());
  const copy = () => {
    // The notice that it was copied would be hidden behind the dialog.
    box.close();
    copyText(code.value);
  };
  const box = dialog(
    t('lab.embed-title'),
    h(
      'div',
      { class: 'stack lab-embed', onchange: write },
      h('p', { class: 'muted' }, t('lab.embed-hint')),
      h(
        'div',
        { class: 'row' },
        switches.map((input) => h('label', { class: 'row' }, input, t(`lab.embed-${input.name}`))),
        field(t('lab.embed-language'), language),
      ),
      code,
      !isPublished && h('p', { class: 'muted' }, t('lab.embed-no-address')),
      h('div', {}, button(t('lab.embed-copy'), copy, { class: 'primary', autofocus: true })),
    ),
  );
}
