// The first thing a newcomer sees.

import { Board } from '../common/board.js';
import { button } from '../common/controls.js';
import { h } from '../common/dom.js';
import { HOST } from '../common/host.js';
import { LatestRequest } from '../common/latest-request.js';
import { lesson } from '../common/lesson.js';
import { FROM_START, Player } from '../common/player.js';
import { t } from '../common/words.js';
import { setOut } from './positions.js';

/** A flash of the second kind for each side, in opposite corners. */
const FLASHES = setOut(8, 'mirror', 'a2 a3 b1 b2 b4 c1 c4 d2 d3', 'h7 h6 g8 g7 g5 f8 f5 e7 e6');
/** A whole number of the figures' periods, so that the loop has no seam. */
const GENERATIONS = 40;

/**
 * @param {() => unknown} onStart
 * @param {AbortSignal} signal
 */
export function welcome(onStart, signal) {
  const board = new Board({ label: t('learn.welcome.board') });
  const player = new Player(board, { signal, interval: 750, loop: true });
  board.show(FLASHES);
  const request = new LatestRequest(signal);
  const ready = request.send('frames', { ...FLASHES, generations: GENERATIONS }, ({ frames }) =>
    player.load(frames, FROM_START),
  );
  const actions = [
    button(t('learn.welcome.start'), onStart, { class: 'primary' }),
    h('a', { class: 'button', href: '#/lab' }, t('learn.welcome.lab')),
  ];
  const oneFile =
    HOST === 'site' &&
    document.querySelector('link[rel=manifest]') &&
    h(
      'p',
      { class: 'aside one-file' },
      h('a', { href: 'lifeplus.html', download: true }, t('learn.welcome.file')),
      t('learn.welcome.file.text'),
    );
  const element = lesson('welcome', {
    heading: h('h1', {}, t('learn.welcome.title')),
    board,
    controls: [request.element, player.element],
    verdict: [h('div', { class: 'row' }, actions), oneFile],
    guide: [h('p', { class: 'lede' }, t('learn.welcome.text')), h('p', { class: 'aside' }, t('learn.welcome.caption'))],
  });
  return { element, ready };
}
