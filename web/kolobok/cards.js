// The cards that lie over the field: title, pause and end.

import { button } from '../common/controls.js';
import { h } from '../common/dom.js';
import { formatCount, t } from '../common/words.js';
import { portrait } from './canvas/portraits.js';
import { offerMazeLoading } from './maze-file.js';

/** @import {Child} from '../common/dom.js' */
/** @import {Game} from './game.js' */
/** @import {View} from './types.js' */

/** @param {Game} game */
export function titleCard(game) {
  const hints = /** @type {const} */ (['grain', 'golovan', 'magic']);
  const legend = hints.map((name) => h('li', {}, portrait(name, 37), t(`kolobok.legend.${name}`)));
  const isOwn = game.ownMaze !== null;
  return card(
    'title',
    t('kolobok.title'),
    h('header', {}, portrait('kolobok', 48), h('h1', {}, t('kolobok.title'))),
    h('ul', { class: 'legend' }, legend),
    isOwn && h('p', { class: 'own' }, t('kolobok.loaded'), ' ', h('b', {}, game.ownMaze)),
    mainButton(game, t('kolobok.play')),
    controlsHint(),
    h(
      'div',
      { class: 'row' },
      button(t('kolobok.load'), () => offerMazeLoading(game), { class: 'quiet' }),
      isOwn && button(t('kolobok.builtIn'), () => game.useBuiltInMazes(), { class: 'quiet' }),
    ),
  );
}

/** @param {Game} game */
export function pauseCard(game) {
  const { seed, recording } = game;
  const isOfAnotherSeed = seed !== undefined && seed !== (recording?.seed ?? seed);
  return card(
    'pause',
    t('kolobok.paused'),
    h('h2', {}, t('kolobok.paused')),
    mainButton(game, t('kolobok.resume')),
    h('p', { class: 'small waiting' }, t('kolobok.waiting')),
    isOfAnotherSeed && h('p', { class: 'small' }, t('kolobok.seedLater', { seed })),
    controlsHint(),
    button(t('kolobok.quit'), () => game.showTitle(), { class: 'quiet' }),
  );
}

/** @param {Game} game */
export function endCard(game) {
  const { stage, score, seed, mazes, mazes_cleared } = /** @type {View} */ (game.view);
  const [heading, label] = [t(`kolobok.end.${stage}`), t('kolobok.seed', { seed })];
  return card(
    'end',
    heading,
    portrait(stage === 'won' ? 'winner' : 'loser', 80),
    h('h2', {}, heading),
    h('p', { class: 'total' }, t('kolobok.total', { count: score, score: formatCount(score) })),
    game.recording?.isRecord && h('p', { class: 'record' }, t('kolobok.record')),
    mazes > 1 && h('p', { class: 'muted' }, t('kolobok.progress', { cleared: mazes_cleared, mazes })),
    mainButton(game, t('kolobok.again')),
    button(t('kolobok.toTitle'), () => game.showTitle(), { class: 'quiet' }),
    h(
      'p',
      { class: 'small muted' },
      // A link would lose the user's maze, which is not in the address.
      game.ownMaze === null
        ? h('a', { href: `#/kolobok?seed=${seed}`, onclick: () => game.showTitle() }, label)
        : label,
    ),
  );
}

/**
 * @param {string} kind
 * @param {string} label
 * @param {...Child} children
 */
function card(kind, label, ...children) {
  return h('section', { class: `card ${kind}`, tabindex: -1, 'aria-label': label }, ...children);
}

/**
 * @param {Game} game
 * @param {string} label
 */
function mainButton(game, label) {
  return button(label, () => game.proceed(), { class: 'primary' });
}

function controlsHint() {
  const hasTouch = matchMedia('(pointer: coarse)').matches;
  return h('p', { class: 'small muted' }, t(hasTouch ? 'kolobok.swipes' : 'kolobok.keys'));
}
