// How the changes of a move are marked on the board, and the legend that explains the marks.

import { h, svg } from '../common/dom.js';
import { counterShape, markShape } from '../common/shapes.js';
import { t } from '../common/words.js';

/** @import {Mark} from '../common/shapes.js' */
/** @import {Change, MarkedSquare} from './moves.js' */

/**
 * A birth that follows a death on its square is drawn in the corner, clear of the cross; see style.css.
 * @param {MarkedSquare} square
 * @returns {Mark[]}
 */
export function marksOf({ at, change: { dies, born, double } }) {
  /** @type {Mark[]} */
  const marks = [];
  if (dies) marks.push({ at, kind: 'dies', label: t(born ? 'learn.mark.replaced' : 'learn.mark.death') });
  if (born) marks.push({ at, kind: 'born', colour: born, label: t(`learn.mark.${born}`) });
  if (double) marks.push({ at, kind: 'ring', label: t('learn.mark.double') });
  return marks;
}

/**
 * One entry for each meaning among these changes.
 * @param {Change[]} changes
 */
export function legend(changes) {
  const entries = new Map();
  for (const change of changes) {
    const marks = marksOf({ at: [0, 0], change });
    const meaning = marks.at(change.dies ? 0 : -1)?.label;
    const picture = svg(
      'svg',
      { viewBox: '-20 -20 40 40', 'aria-hidden': 'true' },
      svg('rect', { class: 'square', x: -20, y: -20, width: 40, height: 40, rx: 6 }),
      change.dies && counterShape('white'),
      marks.map(markShape),
    );
    if (!entries.has(meaning)) entries.set(meaning, h('li', { class: 'board' }, picture, meaning));
  }
  return h('ul', { class: 'legend' }, [...entries.values()]);
}
