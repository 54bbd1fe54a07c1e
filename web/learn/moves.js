// The host's account of a move.

import { h } from '../common/dom.js';
import { t } from '../common/words.js';

/** @import {Colour, Frame, Place} from '../common/board.js' */
/** @typedef {{dies?: boolean, born?: Colour | null, double?: boolean}} Change */
/** @typedef {{at: Place, change: Change}} MarkedSquare */
/** @typedef {{at: Place, name: string, text: string, verdict?: 'right' | 'wrong' | 'missed'}} Note */
/** @typedef {{after: Frame, marks: MarkedSquare[], reasons: Note[], survivals: Note[]}} Move */

const MOVE_MILLISECONDS = 500;
const REFLECTION_MILLISECONDS = 2400;

/**
 * How long to take over showing a move: a reflection is slow enough to follow.
 * @param {Move} move
 */
export function pace(move) {
  return move.after.reflections?.length ? REFLECTION_MILLISECONDS : MOVE_MILLISECONDS;
}

/** @param {Note[]} notes */
export function noteList(notes) {
  const item = (/** @type {Note} */ { name, text, verdict }) => {
    const slip = verdict && verdict !== 'right' && h('strong', {}, t(`learn.verdict.${verdict}`), '. ');
    return h('li', {}, h('b', {}, name), ' ', h('span', {}, slip, text));
  };
  return h('ul', { class: 'notes' }, notes.map(item));
}
