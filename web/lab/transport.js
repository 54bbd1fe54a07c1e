// Run, step, the timeline and the speed.

import { iconButton } from '../common/controls.js';
import { h } from '../common/dom.js';
import { REPEATS } from '../common/gestures.js';
import { icon } from '../common/icons.js';
import { formatCount, t } from '../common/words.js';
import { FASTEST, SLOWEST } from './lab.js';
import { generationText, setText } from './speech.js';

/** @import {Lab} from './lab.js' */

/** A longer timeline is scrubbed in this many equal parts. */
const MOST_STOPS = 2000n;
const MOST_ACT_MARKS = 100;
const FRAMES_A_SECOND = 60;
/** Larger steps are written as powers of two. */
const LARGEST_PLAIN_SPEED = 13;

/** @param {Lab} lab */
export function transport(lab) {
  const first = iconButton('first', t('lab.first'), () => lab.rewind());
  const back = iconButton('previous', t('player.previous'), () => lab.step(true), REPEATS);
  const run = iconButton('play', t('lab.run'), () => lab.toggleRun(), { class: 'primary lab-run' });
  const next = iconButton('next', t('player.next'), () => lab.step(false), REPEATS);
  const slower = iconButton('minus', t('lab.slower'), () => lab.setSpeed(lab.speed - 1), REPEATS);
  const faster = iconButton('plus', t('lab.faster'), () => lab.setSpeed(lab.speed + 1), REPEATS);
  const speed = h('span', { id: 'lab-speed' });

  lab.watch(() => {
    const { header } = lab;
    const moving = header?.running || header?.busy;
    const label = t(moving ? 'player.pause' : 'lab.run');
    if (run.title !== label) {
      run.title = label;
      run.setAttribute('aria-label', label);
      run.replaceChildren(icon(moving ? 'pause' : 'play'));
    }
    first.disabled = back.disabled = header?.generation === header?.timeline.first;
    slower.disabled = lab.speed === SLOWEST;
    faster.disabled = lab.speed === FASTEST;
    setText(speed, speedText(lab.speed));
  });

  return h(
    'div',
    { class: 'lab-transport' },
    h('div', { class: 'lab-buttons' }, first, back, run, next),
    timeline(lab),
    h('div', { class: 'lab-buttons lab-speed', role: 'group', 'aria-label': t('lab.speed') }, slower, speed, faster),
  );
}

/** @param {number} speed */
function speedText(speed) {
  if (speed <= 0) return t('lab.per-second', { count: Math.round(FRAMES_A_SECOND * 2 ** speed) });
  return t('lab.per-frame', { count: speed > LARGEST_PLAIN_SPEED ? `2^${speed}` : formatCount(2 ** speed) });
}

/** @param {Lab} lab */
function timeline(lab) {
  const slider = h('input', { type: 'range', min: 0, max: 0, value: 0, 'aria-label': t('lab.timeline') });
  const marks = h('div', { class: 'lab-acts', 'aria-hidden': 'true' });
  const end = h('span', { class: 'muted' });
  let [first, span, stops] = [0n, 0n, 0n];
  let marked = '';
  let held = false;
  let seeking = false;

  // Only one seek is asked for at a time, so a quick drag skips stops instead of queueing them.
  slider.addEventListener('input', async () => {
    if (seeking || stops === 0n) return;
    seeking = true;
    for (let sought = ''; sought !== slider.value; ) {
      sought = slider.value;
      await lab.travel('seek', { generation: String(first + (BigInt(sought) * span) / stops) });
    }
    seeking = false;
  });
  slider.addEventListener('pointerdown', () => {
    held = true;
  });
  for (const type of ['pointerup', 'pointercancel']) {
    addEventListener(type, () => (held = false), { signal: lab.signal });
  }

  lab.watch(() => {
    if (!lab.header || held || seeking) return;
    const { timeline, generation } = lab.header;
    first = BigInt(timeline.first);
    span = BigInt(timeline.last) - first;
    stops = span < MOST_STOPS ? span : MOST_STOPS;
    /** @param {string} generation */
    const part = (generation) => Number(BigInt(generation) - first) / Math.max(Number(span), 1);
    slider.max = String(stops);
    slider.value = String(Math.round(part(generation) * Number(stops)));
    slider.setAttribute('aria-valuetext', generationText(lab.header));
    setText(end, formatCount(timeline.last));
    if (marked === JSON.stringify(timeline)) return;
    marked = JSON.stringify(timeline);
    const stars = timeline.acts.slice(-MOST_ACT_MARKS).map((act) => {
      const star = h('span', {}, '*');
      star.style.left = `${100 * part(act)}%`;
      return star;
    });
    marks.replaceChildren(...stars);
  });

  return h('div', { class: 'lab-timeline' }, h('div', {}, marks, slider), end);
}
