// Reads the board to a screen reader: the cursor's square, and each generation once the run has stopped.

import { h } from '../common/dom.js';
import { formatCount, t } from '../common/words.js';
import { counterAt, squareName } from './geometry.js';

/** @import {Lab} from './lab.js' */
/** @import {Header} from './types.js' */

/** Longer notation is no help to the ear. */
const LONGEST_NOTATION = 300;

/** `3`, or `3*` after an act. @param {Header} header */
export function generationText({ generation, acted }) {
  return formatCount(generation) + (acted ? '*' : '');
}

/** @param {Lab} lab */
export function speech(lab) {
  const square = h('p', { id: 'lab-said-square' });
  const position = h('p', { id: 'lab-said-position' });
  lab.watch(() => {
    const { frame, cursor, selection } = lab;
    if (!frame) return;
    setText(position, frame.header.running ? t('lab.said-running') : describe(frame.header));
    if (frame.header.running) return;
    const counter = cursor && counterAt(frame, cursor);
    const parts = [
      cursor && squareName(lab.board, cursor),
      cursor && counter !== undefined && t(`board.${counter ?? 'empty'}`),
      selection && t('lab.said-selection', { width: selection.width, height: selection.height }),
    ];
    setText(square, parts.filter(Boolean).join(', '));
  });
  return h('div', { class: 'unseen', 'aria-live': 'polite' }, square, position);
}

/** @param {Header} header */
function describe(header) {
  const { generation, acted, population, reserve, notation } = header;
  return [
    t(acted ? 'lab.said-acted' : 'lab.said-generation', { generation }),
    t('lab.said-population', population),
    (reserve.white !== '0' || reserve.black !== '0') && t('lab.said-reserve', reserve),
    notation && notation.length <= LONGEST_NOTATION && notation,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Leaves unchanged text alone, so that it is not read out again or unselected. @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
