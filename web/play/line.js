// One of the computer's lines, as a row of moves that can be looked at and chosen.

import { button } from '../common/controls.js';
import { h } from '../common/dom.js';
import { numberedMove } from './notation.js';

/** @import {Ply} from './types.js' */

/**
 * Pointing at a move or focusing it gives a glimpse of its position. On a touch screen the first tap does.
 * @param {Ply} start
 * @param {Ply[]} plies
 * @param {{onGlimpse(ply: Ply | null): unknown, onChoose(count: number): unknown}} listeners `count` moves are chosen
 */
export function lineOfPlay(start, plies, { onGlimpse, onChoose }) {
  /** @type {Ply | null} */
  let glimpsed = null;
  let isTouch = false;

  /** @param {Ply | null} ply */
  function glimpse(ply) {
    if (ply === glimpsed) return;
    glimpsed = ply;
    for (const [index, move] of moves.entries()) move.classList.toggle('glimpsed', plies[index] === ply);
    onGlimpse(ply);
  }

  const moves = plies.map((ply, index) => {
    /** @param {MouseEvent} click */
    function press({ detail }) {
      if (!isTouch || !detail || glimpsed === ply) return onChoose(index + 1);
      // Safari does not focus a button that is tapped, and the glimpse ends with the focus.
      moves[index].focus();
      glimpse(ply);
    }
    return button(numberedMove(plies[index - 1] ?? start, ply, index === 0), press, {
      // Not on entering, which a new line would do to a pointer at rest.
      onpointermove: (event) => event.pointerType !== 'touch' && glimpse(ply),
      onfocus: (event) => event.target.matches(':focus-visible') && glimpse(ply),
      onblur: () => glimpsed === ply && glimpse(null),
    });
  });
  const row = h('div', { class: 'play-line' }, moves);
  row.addEventListener('pointerleave', (event) => event.pointerType !== 'touch' && glimpse(null));
  row.addEventListener('pointerdown', ({ pointerType }) => {
    isTouch = pointerType === 'touch';
    row.toggleAttribute('data-repeats', isTouch);
  });
  return row;
}
