// The move list, and stepping through it.

import { button, iconButton } from '../common/controls.js';
import { h } from '../common/dom.js';
import { REPEATS } from '../common/gestures.js';
import { t } from '../common/words.js';
import { moveNumberAt, moveText, turnAt } from './notation.js';

/** @import {Game} from './game.js' */

const SIGNS = { inaccuracy: '?!', mistake: '?', blunder: '??' };

/** @param {Game} game */
export function moveList(game) {
  const list = h('div', { class: 'play-moves', role: 'group', 'aria-label': t('play.moves') });
  let listed = '';
  /** @type {Element | undefined} */
  let current;

  function fill() {
    const { plies } = game.view;
    const cells = plies.slice(1).flatMap(({ move, score }, index) => {
      const [mover, verdict] = [turnAt(plies[index]), game.judgements?.[index]?.verdict];
      const label = [
        h('span', {}, moveText(move ?? ''), verdict && SIGNS[verdict]),
        h('small', {}, `${score.white}–${score.black}`),
      ];
      const cell = button(label, () => game.goTo(index + 1), {
        class: `${mover} ${verdict ?? ''}`,
        title: verdict && t(`play.${verdict}`),
      });
      return mover === 'white' || index === 0 ? [h('span', {}, moveNumberAt(plies[index])), cell] : [cell];
    });
    list.replaceChildren(...cells);
  }

  game.watch(() => {
    const contents = `${game.view.plies.map(({ move }) => move)} ${Boolean(game.judgements)}`;
    if (contents !== listed) fill();
    listed = contents;
    const cell = list.querySelectorAll('button')[game.shown - 1];
    if (cell === current) return;
    current?.removeAttribute('aria-current');
    cell?.setAttribute('aria-current', 'step');
    current = cell;
    // Not scrollIntoView, which on a phone would scroll the board away.
    list.scrollTop = cell ? cell.offsetTop - list.clientHeight / 2 : 0;
  });
  return list;
}

/** @param {Game} game */
export function navigation(game) {
  const controls = [
    { name: 'flip', key: 'KeyF', act: () => game.flip() },
    { name: 'first', key: 'Home', act: () => game.goTo(0) },
    { name: 'previous', key: 'ArrowLeft', act: () => game.goTo(game.shown - 1) },
    { name: 'next', key: 'ArrowRight', act: () => game.goTo(game.shown + 1) },
    { name: 'last', key: 'End', act: () => game.goTo(game.last) },
  ];
  /** @param {KeyboardEvent} event */
  function press(event) {
    const control = controls.find(({ key }) => key === event.code || key === event.key);
    const isTyping = event.target instanceof Element && event.target.closest('input, dialog');
    if (!control || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    control.act();
  }
  addEventListener('keydown', press, { signal: game.signal });
  const buttons = controls.map(({ name, act }) => iconButton(name, t(`play.go.${name}`), act));
  const [, first, previous, next, last] = buttons;
  game.watch(() => {
    first.disabled = previous.disabled = game.shown === 0;
    next.disabled = last.disabled = game.shown === game.last;
    last.classList.toggle('beckons', game.isLive && game.isBrowsing);
  });
  return h('div', { class: 'play-navigation', ...REPEATS }, buttons);
}
