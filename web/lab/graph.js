// Populations and reserves along the timeline. A click goes to that generation.

import { h, svg } from '../common/dom.js';
import { formatCount, t } from '../common/words.js';
import { setText } from './speech.js';

/** @import {Lab} from './lab.js' */

const WIDTH = 300;
const HEIGHT = 80;
const MARGIN = 4;
/** A short timeline is not stretched, so that it is seen to grow. */
const LEAST_SPAN = 16;
const SERIES = ['white', 'black', 'white reserve', 'black reserve'];

/** @param {Lab} lab */
export function graph(lab) {
  const lines = SERIES.map((name) => svg('path', { class: name }));
  const marker = svg('path', { class: 'marker' });
  const frame = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: 'none' };
  const plot = svg('svg', { ...frame, role: 'img', 'aria-label': t('lab.graph') }, marker, [...lines].reverse());
  const peakLabel = h('span', { class: 'lab-graph-peak' });
  const hint = h('p', { class: 'muted' }, t('lab.graph-hint'));
  let drawn = lab.history.samples;
  let span = LEAST_SPAN;
  /** @param {bigint} generation */
  const across = (generation) => MARGIN + (Number(generation - drawn[0].generation) / span) * (WIDTH - 2 * MARGIN);

  lab.watch(() => {
    if (!lab.header || drawn === lab.history.samples) return;
    drawn = lab.history.samples;
    hint.hidden = drawn.length > 1;
    span = Math.max(Number(drawn[drawn.length - 1].generation - drawn[0].generation), LEAST_SPAN);
    const peak = drawn.reduce((most, { counts }) => Math.max(most, ...counts), 1);
    /** @param {number} count */
    const down = (count) => HEIGHT - MARGIN - (count / peak) * (HEIGHT - 4 * MARGIN);
    lines.forEach((line, series) => {
      const points = drawn.map(
        ({ generation, counts }) => `${across(generation).toFixed(1)} ${down(counts[series]).toFixed(1)}`,
      );
      const unused = drawn.every(({ counts }) => counts[series] === 0);
      line.setAttribute('d', unused ? '' : `M${points.join('L')}h0.1`);
    });
    marker.setAttribute('d', `M${across(BigInt(lab.header.generation))} 0V${HEIGHT}`);
    setText(peakLabel, t('lab.graph-peak', { peak: formatCount(BigInt(peak)) }));
  });

  plot.addEventListener('click', (event) => {
    const box = plot.getBoundingClientRect();
    const x = ((event.clientX - box.left) / box.width) * WIDTH;
    const sample = drawn.findLast(({ generation }) => across(generation) <= x + MARGIN);
    if (sample) lab.travel('seek', { generation: String(sample.generation) });
  });

  const legend = [
    h('span', { class: 'lab-key' }, t('lab.on-board')),
    h('span', { class: 'lab-key reserve' }, t('lab.in-reserve')),
  ];
  return h('figure', { class: 'lab-graph' }, hint, plot, h('figcaption', {}, ...legend, peakLabel));
}
