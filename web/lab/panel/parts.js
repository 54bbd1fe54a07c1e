// Pieces that the panel's tabs share.

import { button } from '../../common/controls.js';
import { h } from '../../common/dom.js';
import { language, t } from '../../common/words.js';

/** @import {Child} from '../../common/dom.js' */
/** @import {Lab} from '../lab.js' */

/** @param {string} title @param {...Child} children */
export function section(title, ...children) {
  return h('section', { class: 'lab-section' }, h('h3', {}, title), ...children);
}

/** A drop-down list whose options are worded by the keys `PREFIX-VALUE`. @param {string} prefix @param {string[]} values */
export function choice(prefix, values) {
  return h('select', {}, ...values.map((value) => h('option', { value }, t(`${prefix}-${value}`))));
}

/** @param {number} share */
export function percent(share, digits = 0) {
  return share.toLocaleString(language(), { style: 'percent', maximumFractionDigits: digits });
}

/** A line shown while long work goes on, with a way to stop it. @param {Lab} lab */
export function working(lab) {
  const stop = button(t('lab.cancel'), () => lab.attempt('cancel'));
  return h('div', { class: 'lab-working' }, h('progress', { 'aria-label': t('lab.working') }), stop);
}
