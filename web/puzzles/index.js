// Puzzles: the list by grade, or the one that the address names.

import { get } from '../common/api.js';
import { h } from '../common/dom.js';
import { addressNotice } from '../common/lesson.js';
import { decoded, tidied, wholeNumber } from '../common/link-reading.js';
import { Thumbnails } from '../common/thumbnails.js';
import { t } from '../common/words.js';
import { Attempt } from './attempt.js';
import { attempts, solvedPuzzles } from './progress.js';

/** @import {Puzzle} from './attempt.js' */

/**
 * @param {HTMLElement} root
 * @param {import('../app.js').Route} route
 * @param {AbortSignal} signal
 */
export async function mount(root, { path: [wanted = ''] }, signal) {
  /** @type {Puzzle[]} */
  const puzzles = await get('puzzles', signal);
  const thumbnails = new Thumbnails(signal);
  const typed = decoded(wanted);
  const index = puzzles.findIndex(({ id }) => id === wholeNumber(tidied(typed)));
  if (index < 0) {
    root.append(list(puzzles, thumbnails, tidied(typed) && t('puzzles.unknown', { id: typed })));
    return;
  }
  const attempt = new Attempt(puzzles[index], puzzles[index + 1], thumbnails, signal);
  root.append(h('div', { class: 'page with-lesson' }, attempt.element));
  await attempt.resume();
}

/**
 * @param {Puzzle[]} puzzles
 * @param {Thumbnails} thumbnails
 * @param {string} fault what is wrong with the address, if anything
 */
function list(puzzles, thumbnails, fault) {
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
  const begun = attempts.all().find(({ id, acts }) => acts.length > 0 && !solved.includes(id));
  const progress = h(
    'p',
    { class: 'muted' },
    t('puzzles.progress', { solved: solved.length, all: puzzles.length }),
    begun && [' · ', h('a', { href: `#/puzzles/${begun.id}` }, t('puzzles.resume', { id: begun.id }))],
  );
  return h(
    'div',
    { class: 'page' },
    h('h1', {}, t('section.puzzles')),
    fault ? addressNotice(fault) : h('p', { class: 'lede' }, t('puzzles.lede')),
    progress,
    shelves,
  );
}
