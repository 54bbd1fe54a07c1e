// Puzzles: the list by grade, or the one that the address names.

import { get } from '../common/api.js';
import { h } from '../common/dom.js';
import { Thumbnails } from '../common/thumbnails.js';
import { t } from '../common/words.js';
import { Attempt, solvedPuzzles } from './attempt.js';

/** @import {Puzzle} from './attempt.js' */

/**
 * @param {HTMLElement} root
 * @param {import('../app.js').Route} route
 * @param {AbortSignal} signal
 */
export async function mount(root, { path }, signal) {
  /** @type {Puzzle[]} */
  const puzzles = await get('puzzles', signal);
  const thumbnails = new Thumbnails(signal);
  const index = puzzles.findIndex(({ id }) => String(id) === path[0]);
  if (index < 0) {
    root.append(list(puzzles, thumbnails));
    return;
  }
  const attempt = new Attempt(puzzles[index], puzzles[index + 1], thumbnails, signal);
  root.append(attempt.element);
  await attempt.restart();
}

/**
 * @param {Puzzle[]} puzzles
 * @param {Thumbnails} thumbnails
 */
function list(puzzles, thumbnails) {
  const solved = solvedPuzzles();
  const card = (/** @type {Puzzle} */ { id, task, start }) =>
    h(
      'li',
      {},
      h(
        'a',
        { class: 'card', href: `#/puzzles/${id}` },
        thumbnails.add(start),
        h('span', {}, h('b', {}, `${id}. `), task),
        solved.includes(id) && h('span', { class: 'tick', role: 'img', 'aria-label': t('puzzles.solved') }, '✓'),
      ),
    );
  const shelves = [...new Set(puzzles.map(({ grade }) => grade))].flatMap((grade) => [
    h('h2', {}, t(`puzzles.grade${grade}`)),
    h('ul', {}, puzzles.filter((puzzle) => puzzle.grade === grade).map(card)),
  ]);
  const progress = h('p', { class: 'muted' }, t('puzzles.progress', { solved: solved.length, all: puzzles.length }));
  return h(
    'div',
    { class: 'page' },
    h('h1', {}, t('section.puzzles')),
    h('p', { class: 'lede' }, t('puzzles.lede')),
    progress,
    shelves,
  );
}
