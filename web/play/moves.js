// The move list, and stepping through it.

import { button, iconButton } from '../common/controls.js';
import { h } from '../common/dom.js';
import { REPEATS } from '../common/gestures.js';
import { t } from '../common/words.js';
import { analyse } from './export.js';
import { MARK_NAMES, MARKS, moveNumberAt, moveText, numberedMove, turnAt } from './notation.js';

/** @import {Game} from './game.js' */
/** @import {Line, Ply, Subject} from './types.js' */

/** The signs that books print for a record's other marks. @type {Record<string, string | undefined>} */
const SIGNS = { $10: '=', $13: '∞', $14: '+=', $15: '=+', $16: '±', $17: '∓', $18: '+−', $19: '−+' };

/** @param {string} text @param {string[]} marks @param {() => unknown} onclick */
export function moveButton(text, marks, onclick) {
  const name = marks.map((mark) => MARK_NAMES[mark]).find(Boolean);
  const signs = marks.map((mark, index) => (MARK_NAMES[mark] && !index ? mark : ` ${SIGNS[mark] ?? mark}`));
  return button(h('span', {}, text, signs), onclick, { class: name, title: name && t(`play.${name}`) });
}

/** A move in its column. @param {Ply} before @param {Ply} after @param {string[]} marks @param {() => unknown} onclick */
export function moveCell(before, { move, score }, marks, onclick) {
  const cell = moveButton(moveText(move ?? ''), marks, onclick);
  cell.classList.add(turnAt(before));
  cell.append(h('small', {}, `${score.white}–${score.black}`));
  return cell;
}

/** A comment's paragraph, unless it is blank. @param {string | undefined} text */
export const note = (text) => (text?.trim() ? [h('p', { class: 'play-note' }, text.trim())] : []);

/** @param {HTMLElement} list @param {HTMLElement | undefined} move */
export function markCurrent(list, move) {
  list.querySelector('[aria-current]')?.removeAttribute('aria-current');
  move?.setAttribute('aria-current', 'step');
  // Not scrollIntoView, which on a phone would scroll the board away.
  list.scrollTop = move ? move.offsetTop - list.clientHeight / 2 : 0;
}

/** A variation's moves open it on the analysis board. @param {Game} game @param {number} index @param {Line} line */
function variation(game, index, { introduction, moves }) {
  const [before, tried] = [game.view.plies[index], moves.map(({ played }) => played)];
  const parts = moves.map(({ played, marks = [], comment, variations }, place) => {
    const text = place ? moveText(played) : numberedMove(before, { ...before, move: played }, true);
    return [
      moveButton(text, marks, () => analyse(game, index, tried, place + 1)),
      ...note(comment),
      variations && '(…)',
    ];
  });
  return h('div', { class: 'play-variation' }, note(introduction), parts);
}

/** @param {Game} game */
export function moveList(game) {
  const list = h('div', { class: 'play-moves', role: 'group', 'aria-label': t('play.moves') });
  /** @type {unknown[]} */
  let listed = [];
  /** @type {HTMLElement[]} */
  let cells = [];
  /** @type {Element | undefined} */
  let current;

  function fill() {
    const { view, notes, judgements } = game;
    let isResumed = true;
    cells = [];
    const parts = view.plies.slice(1).flatMap((ply, index) => {
      const [before, noted] = [view.plies[index], notes?.moves[index]];
      const { marks, comment, variations = [] } = noted?.played === ply.move ? noted : {};
      const judged = MARKS.filter((mark) => MARK_NAMES[mark] === judgements?.[index]?.verdict);
      cells.push(moveCell(before, ply, marks ?? judged, () => game.goTo(index + 1)));
      const number = isResumed || turnAt(before) === 'white' ? [h('span', {}, moveNumberAt(before))] : [];
      const asides = [...note(comment), ...variations.map((line) => variation(game, index, line))];
      isResumed = asides.length > 0;
      return [...number, cells[index], ...asides];
    });
    list.replaceChildren(...note(notes?.introduction), ...parts);
  }

  game.watch(() => {
    const contents = [String(game.view.plies.map(({ move }) => move)), game.judgements, game.notes];
    if (contents.some((part, index) => part !== listed[index])) fill();
    listed = contents;
    const cell = cells[game.shown - 1];
    if (cell !== current) markCurrent(list, cell);
    current = cell;
  });
  return list;
}

/** Whether a key belongs to a field or a dialog. @param {KeyboardEvent} event */
export const isTyping = ({ target }) =>
  target instanceof Element && Boolean(target.closest('input:not([type="checkbox"]), textarea, dialog'));

/** @param {Subject} game */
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
    if (!control || isTyping(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    control.act();
  }
  addEventListener('keydown', press, { signal: game.signal });
  const buttons = controls.map(({ name, act }) => iconButton(name, t(`play.go.${name}`), act));
  const [, first, previous, next, last] = buttons;
  game.watch(() => {
    first.disabled = previous.disabled = game.shown === 0;
    next.disabled = last.disabled = game.shown === game.last;
    last.classList.toggle('beckons', 'isBrowsing' in game && game.isLive && game.isBrowsing);
  });
  return h('div', { class: 'play-navigation', ...REPEATS }, buttons);
}
