// A player's bar: name, reserve, score and clock.

import { chip } from '../common/controls.js';
import { h } from '../common/dom.js';
import { t } from '../common/words.js';

/** @import {Subject} from './types.js' */

const MOST_COUNTERS_DRAWN = 14;
const SHORT_OF_TIME = 10_000;

/** @param {number} left milliseconds */
function clockText(left) {
  if (left < SHORT_OF_TIME) return `0:0${(Math.floor(left / 100) / 10).toFixed(1)}`;
  const seconds = Math.floor(left / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** @param {Subject} game @param {'above' | 'below'} side */
export function playerBar(game, side) {
  const [name, score] = [h('b', { class: 'play-name' }), h('b', { class: 'play-score', title: t('play.score') })];
  const reserve = h('span', { class: 'play-reserve' });
  const clock = h('span', { class: 'play-clock', role: 'timer' });
  const bar = h('div', {}, score, h('div', {}, name, reserve), clock);
  const colour = () => ((side === 'below') === game.flipped ? 'black' : 'white');

  function tick() {
    clock.hidden = !game.clock;
    if (!game.clock) return;
    const times = game.clock;
    const isRunning = times.running === colour();
    const left = Math.max(0, times[colour()] - (isRunning ? performance.now() - game.receivedAt : 0));
    clock.textContent = clockText(left);
    clock.classList.toggle('running', isRunning);
    clock.classList.toggle('short', left < SHORT_OF_TIME);
  }
  const timer = setInterval(tick, 100);
  game.signal.addEventListener('abort', () => clearInterval(timer));

  game.watch(() => {
    const { ply } = game;
    const count = ply.frame.reserve?.[colour()] ?? 0;
    bar.className = `play-bar ${colour()}`;
    bar.classList.toggle('to-move', game.toMove === colour());
    name.textContent = game.nameOf(colour());
    score.textContent = String(ply.score[colour()]);
    const counters = Array.from({ length: Math.min(count, MOST_COUNTERS_DRAWN) }, () => chip(colour()));
    reserve.replaceChildren(h('span', {}, counters), h('small', {}, t('board.reserve', { count })));
    tick();
  });
  return bar;
}
