// The tree of moves: the main line in two columns, broken by comments and by variations, which nest.

import { h } from '../../common/dom.js';
import { t } from '../../common/words.js';
import { markCurrent, moveButton, moveCell, note } from '../moves.js';
import { moveNumberAt, numberedMove, turnAt } from '../notation.js';
import { lineFrom, variationsOf } from './tree.js';

/** @import {Analysis} from './analysis.js' */
/** @import {Branch} from './tree.js' */

/** @param {Analysis} analysis */
export function treeView(analysis) {
  const list = h('div', { class: 'play-moves', role: 'group', 'aria-label': t('play.moves') });
  /** @type {Map<Branch, HTMLElement>} */
  const buttons = new Map();
  let listed = -1;
  /** @type {HTMLElement | undefined} */
  let current;

  /** @param {Branch} first @param {boolean} isMain @returns {HTMLElement[]} */
  function draw(first, isMain) {
    let isResumed = true;
    return lineFrom(first).flatMap((branch) => {
      const [before, visit] = [(branch.parent ?? branch).ply, () => analysis.visit(branch)];
      const move = isMain
        ? moveCell(before, branch.ply, branch.marks, visit)
        : moveButton(numberedMove(before, branch.ply, isResumed), branch.marks, visit);
      // The arrow keys go through the moves, and Tab past them.
      move.tabIndex = -1;
      buttons.set(branch, move);
      const number = isMain && (isResumed || turnAt(before) === 'white') ? [h('span', {}, moveNumberAt(before))] : [];
      const variations = variationsOf(branch).map((other) =>
        h('div', { class: 'play-variation' }, note(other.introduction), draw(other, false)),
      );
      const asides = [...note(branch.comment), ...variations];
      isResumed = asides.length > 0;
      return [...number, move, ...asides];
    });
  }

  analysis.watch(() => {
    const { root, revision } = analysis;
    const hasFocus = list.contains(document.activeElement);
    if (revision !== listed) {
      buttons.clear();
      const moves = root.children.length ? draw(root.children[0], true) : [h('small', {}, t('play.no-moves'))];
      list.replaceChildren(...note(root.comment), ...moves);
      listed = revision;
    }
    const move = buttons.get(analysis.current);
    if (move === current) return;
    if (current) current.tabIndex = -1;
    if (move) move.tabIndex = 0;
    if (hasFocus) move?.focus({ preventScroll: true });
    markCurrent(list, move);
    current = move;
  });
  return list;
}
