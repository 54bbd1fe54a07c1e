// The board between the players' bars, Pass, and the preview of what a move leads to.

import { Board, counterAt, squareName } from '../common/board.js';
import { button, chip } from '../common/controls.js';
import { h } from '../common/dom.js';
import { t } from '../common/words.js';
import { COLOURS, moveText, placeOf, SIDE, turnAt } from './notation.js';
import { playerBar } from './players.js';

/** @import {Colour, Frame, Place} from '../common/board.js' */
/** @import {Mark} from '../common/shapes.js' */
/** @import {Option, Ply, Subject} from './types.js' */

export const GENERATION_MILLISECONDS = 600;

/** The act, and the deaths and births of the generation after it.
 * @param {Frame} frame @param {Option} option @param {Colour} mover */
function consequences(frame, option, mover) {
  /** @type {Mark[]} */
  const marks = [];
  for (let index = 0; index < SIDE * SIDE; index++) {
    /** @type {Place} */
    const at = [index % SIDE, Math.floor(index / SIDE)];
    let before = counterAt(frame, at);
    const after = counterAt({ ...frame, cells: option.cells }, at);
    if (String(at) === String(option.at)) {
      marks.push(before ? { at, kind: 'taken' } : { at, kind: 'ghost', colour: mover });
      before = before ? undefined : mover;
    }
    if (before && before !== after) marks.push({ at, kind: 'dies', label: t('play.dies') });
    if (after && before !== after) marks.push({ at, kind: 'born', colour: after, label: t('play.born') });
  }
  return marks;
}

/** @param {Ply} now @param {Option} option */
function forecast(now, option) {
  const side = (/** @type {Colour} */ colour) => {
    const change = option.score[colour] - now.score[colour];
    const signed = change < 0 ? `−${-change}` : `${change ? '+' : '±'}${change}`;
    return h(
      'span',
      { class: colour },
      chip(colour),
      h('span', { class: 'unseen' }, t(`colour.${colour}`)),
      option.score[colour],
      h('b', { class: change > 0 ? 'gain' : change < 0 && 'loss' }, signed),
    );
  };
  return [h('code', {}, moveText(option.move ?? '')), ...COLOURS.map(side)];
}

/** Says so if a move ends the game. @param {Option} option @param {Colour | null} ownColour */
function ending({ outcome }, ownColour) {
  if (!outcome) return '';
  const { winner } = outcome;
  const result = ownColour && winner ? (winner === ownColour ? 'win' : 'loss') : (winner ?? 'draw');
  return h('strong', { class: result }, t(`play.ends.${result}`));
}

/** @param {Subject} game @param {HTMLElement} [hint] a button to stand beside Pass */
export function table(game, hint) {
  /** The move being pointed at. @type {string | null} */
  let pointed = null;
  let isTouch = matchMedia('(hover: none)').matches;
  let drawn = { index: -1, fen: '' };

  /** @param {Place} place */
  const moveAt = (place) => `${counterAt(board.frame, place) ? '-' : '+'}${squareName(board.frame, place)}`;
  /** @param {string | null} move */
  const optionFor = (move) => game.options.find((option) => option.move === move);

  /** @param {string | null} move */
  function point(move) {
    pointed = move;
    drawPreview();
  }

  /** A first tap only points. An illegal move is sent too, for the server to say why. @param {string} move */
  function choose(move) {
    if (!game.canMove) return;
    if (isTouch && pointed !== move && optionFor(move)) return point(move);
    pointed = null;
    game.play(move);
  }

  const board = new Board({
    label: t('play.board'),
    score: false,
    reserveOf: (colour) => element.querySelector(`.play-bar.${colour} .play-reserve`),
    onPoint: (place) => point(place && moveAt(place)),
    onSquare(place, event) {
      if (event instanceof KeyboardEvent && event.repeat) return;
      // After a click the arrow keys belong to the move list, not to the board's cursor.
      if (event.type === 'click') /** @type {SVGElement} */ (event.target).blur();
      choose(moveAt(place));
    },
  });
  const pass = button(t('play.pass'), () => choose('pass'), {
    onpointerenter: (event) => event.pointerType !== 'touch' && point('pass'),
    onpointerleave: (event) => event.pointerType !== 'touch' && point(null),
    onfocus: () => pass.matches(':focus-visible') && point('pass'),
    onblur: () => pointed === 'pass' && point(null),
  });
  const line = h('p', { class: 'play-forecast', 'aria-live': 'polite' });

  /** On a touch screen two quick taps are one move. @param {boolean} touches */
  function noteInput(touches) {
    isTouch = touches;
    for (const control of [board.element, pass]) control.toggleAttribute('data-repeats', touches);
  }
  const listening = { signal: game.signal, capture: true };
  addEventListener('pointerdown', (event) => noteInput(event.pointerType === 'touch'), listening);
  addEventListener('keydown', () => noteInput(false), listening);

  function drawPreview() {
    const { ply, ringed: advised } = game;
    const option = optionFor((game.canMove && pointed) || game.proposed);
    const [last, ringed] = [placeOf(ply.move), placeOf(advised)];
    /** @type {Mark[]} */
    const marks = option ? consequences(ply.frame, option, turnAt(ply)) : [];
    if (last) marks.unshift({ at: last, kind: 'zone', label: t('play.last-move') });
    if (ringed) marks.push({ at: ringed, kind: 'ring', label: t('play.advised') }, { at: ringed, kind: 'good' });
    board.setMarks(marks);
    pass.classList.toggle('primary', option?.move === 'pass' || advised === 'pass');
    const again = isTouch && pointed && h('small', {}, t('play.tap-again'));
    const subject = game.canMove ? 'square' : 'glimpse' in game && game.glimpse && 'line';
    const prompt = subject && h('small', {}, t(`play.${isTouch ? 'tap' : 'point'}.${subject}`));
    line.replaceChildren(
      ...(option ? [...forecast(ply, option), ending(option, game.ownColour), again || ''] : [prompt || '']),
    );
  }

  const controls = h('div', { class: 'play-controls' }, line, hint, pass);
  const [above, below] = [playerBar(game, 'above'), playerBar(game, 'below')];
  /** @type {HTMLElement} */
  const element = h('div', { class: 'play-table' }, above, board.element, below, controls);
  game.watch(() => {
    const { ply, shown } = game;
    const { frame, fen } = ply;
    if (fen !== drawn.fen) {
      board.show(frame, shown === drawn.index + 1 ? GENERATION_MILLISECONDS : 150);
      drawn = { index: shown, fen };
      const place = isTouch ? null : placeOf(pointed);
      pointed = place && moveAt(place);
    }
    if (board.flipped !== game.flipped) board.setFlipped(game.flipped);
    board.element.classList.toggle('idle', !game.canMove);
    pass.hidden = !game.offersPass;
    controls.classList.toggle('without-pass', Boolean(pass.hidden));
    pass.setAttribute('aria-disabled', String(!game.canMove));
    drawPreview();
  });
  return { element, board: board.element };
}
