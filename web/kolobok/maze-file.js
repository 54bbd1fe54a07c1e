// Loading a user's maze, from the file picker or by a drop.

import { button, dialog } from '../common/controls.js';
import { h } from '../common/dom.js';
import { t } from '../common/words.js';

/** @import {Game} from './game.js' */

const MOST_KIB = 64;
const SIGNS = { wall: '#', grain: '.', magic: '*', kolobok: 'K', golovan: 'G', floor: ' ' };
const EXAMPLE = ['#########', '#*..G..*#', '#.##.##.#', '#.......#', '#.##.##.#', '#*..K..*#', '#########'];

/** @param {Game} game */
export function offerMazeLoading(game) {
  const picker = h('input', { type: 'file', hidden: true });
  const signs = Object.entries(SIGNS).map(([name, sign]) =>
    h('li', {}, h('kbd', {}, sign), ' ', t(`kolobok.sign.${name}`)),
  );
  const example = h('pre', {}, [`name: ${t('kolobok.exampleName')}`, ...EXAMPLE].join('\n'));
  const box = dialog(
    t('kolobok.load'),
    h('p', {}, t('kolobok.format', { kib: MOST_KIB })),
    h('div', { class: 'format' }, example, h('ul', {}, signs)),
    h(
      'div',
      { class: 'row' },
      button(t('kolobok.choose'), () => picker.click(), { class: 'primary' }),
      h('span', { class: 'muted' }, t('kolobok.orDrop')),
      picker,
    ),
  );
  box.classList.add('kolobok-loading');
  picker.addEventListener('change', () => picker.files?.[0] && loadFile(game, picker.files[0]));
}

/**
 * @param {Game} game
 * @param {AbortSignal} signal
 */
export function acceptDroppedMazes(game, signal) {
  const hover = (/** @type {DragEvent} */ event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  };
  const drop = (/** @type {DragEvent} */ event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    loadFile(game, file);
  };
  addEventListener('dragover', hover, { signal });
  addEventListener('drop', drop, { signal });
}

/**
 * @param {Game} game
 * @param {File} file
 */
async function loadFile(game, file) {
  /** @type {HTMLDialogElement | null} */ (document.querySelector('.kolobok-loading'))?.close();
  game.pause();
  try {
    if (file.size > MOST_KIB * 1024) throw new Error(t('kolobok.tooLarge', { kib: MOST_KIB }));
    await game.useOwnMaze(await file.arrayBuffer());
  } catch (error) {
    game.notice.show(t('kolobok.refused', { file: file.name, reason: /** @type {Error} */ (error).message }));
  }
}
