// A sweep's curves, with their error bars. Places are in per cent, so the chart fits any width and its text stays whole.

import { h, svg } from '../common/dom.js';
import { language, t } from '../common/words.js';

/** @import {SweepPoint} from './job.js' */

const LEVELS = 4;
const MOST_LABELS = 6;

/** The least round number that reaches `value` and divides evenly into the levels. @param {number} value */
function roundTop(value) {
  const power = 10 ** Math.floor(Math.log10(value || 1));
  return power * ([1, 2, 4, 6, 8].find((digit) => digit * power >= value) ?? 10);
}

/** @param {number} value @param {boolean} isShare */
const numberText = (value, isShare) =>
  value.toLocaleString(language(), { style: isShare ? 'percent' : 'decimal', maximumSignificantDigits: 4 });

/**
 * @param {HTMLElement} root
 * @param {SweepPoint[]} points
 * @param {'board' | 'density' | 'share'} varied
 * @param {string[]} measures
 * @param {string} name
 */
export function drawCurves(root, points, varied, measures, name) {
  const areChances = /wins|extinct/.test(measures[0]);
  const highs = points.flatMap(({ estimates }) => measures.map((measure) => estimates[measure]?.high ?? 0));
  const top = areChances ? 1 : roundTop(Math.max(...highs));
  const x = (/** @type {number} */ index) => `${points.length > 1 ? (100 * index) / (points.length - 1) : 50}%`;
  const y = (/** @type {number} */ value) => `${100 - (100 * value) / top}%`;
  const place = (/** @type {SweepPoint} */ point) => numberText(point[varied], varied !== 'board');
  const sideOf = (/** @type {string} */ measure) => measure.split('_')[0];

  const levels = Array.from({ length: LEVELS + 1 }, (_, level) => (level * top) / LEVELS).flatMap((value) => [
    svg('line', { x2: '100%', y1: y(value), y2: y(value) }),
    svg('text', { x: -8, y: y(value), dy: '0.35em', 'text-anchor': 'end' }, numberText(value, areChances)),
  ]);
  const every = Math.ceil((points.length - 1) / (MOST_LABELS - 1)) || 1;
  const labels = points.map(
    (point, index) => index % every === 0 && svg('text', { x: x(index), y: '100%', dy: '1.4em' }, place(point)),
  );

  /** @param {string} measure */
  function curve(measure) {
    const marks = points.flatMap((point, index) => {
      const [own, next] = [point.estimates[measure], points[index + 1]?.estimates[measure]];
      if (!own) return [];
      const [value, low, high] = [own.value, own.low, own.high].map((each) => numberText(each, areChances));
      return [
        next && svg('line', { x1: x(index), y1: y(own.value), x2: x(index + 1), y2: y(next.value) }),
        svg('line', { x1: x(index), y1: y(own.low), x2: x(index), y2: y(own.high) }),
        svg(
          'circle',
          { cx: x(index), cy: y(own.value), r: 4 },
          svg('title', {}, `${place(point)}: ${value} (${low}–${high})`),
        ),
      ];
    });
    return svg('g', { 'data-side': sideOf(measure) }, marks);
  }

  const key = (/** @type {string} */ side) => h('span', { 'data-side': side }, t(`atlas.side-${side}`));
  root.replaceChildren(
    h('p', { class: 'row' }, h('b', {}, name), measures.length > 1 && measures.map(sideOf).map(key)),
    svg('svg', { role: 'img', 'aria-label': name }, levels, labels, measures.map(curve)),
    h('small', { class: 'muted' }, `${t(`atlas.axis-${varied}`)}. ${t('atlas.bars')}`),
  );
}
