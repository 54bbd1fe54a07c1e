// The tools beside the board.

import { button, chip, iconButton } from '../common/controls.js';
import { h } from '../common/dom.js';
import { REPEATS } from '../common/gestures.js';
import { icon } from '../common/icons.js';
import { t } from '../common/words.js';
import { copy, pasteFromClipboard } from './clipboard.js';
import { pickFigure } from './figures.js';
import { GLYPHS } from './glyphs.js';
import { showKeys } from './keys.js';
import { TOOLS } from './lab.js';
import { change } from './selection.js';
import { chooseTool, swapColours, turn } from './tools.js';

/** @import {Lab} from './lab.js' */

/** @param {Lab} lab */
export function toolbar(lab) {
  const tools = TOOLS.map((tool) => {
    const label = t(`lab.tool-${tool}`);
    const picture = tool === 'white' || tool === 'black' ? chip(tool) : icon(GLYPHS[tool]);
    const choose = () => (tool === 'stamp' ? pickFigure(lab) : chooseTool(lab, tool));
    return button(picture, choose, { class: 'quiet square', title: label, 'aria-label': label });
  });
  const undo = iconButton('undo', t('lab.undo'), () => lab.revisit('undo'), REPEATS);
  const redo = iconButton('redo', t('lab.redo'), () => lab.revisit('redo'), REPEATS);
  const turns = /** @type {const} */ (['turn-right', 'flip-left-right', 'flip-top-bottom']);
  const changes = [
    ...turns.map((how) => iconButton(GLYPHS[how], t(`lab.${how}`), () => turn(lab, how), REPEATS)),
    iconButton(GLYPHS.swap, t('lab.swap'), () => swapColours(lab)),
    iconButton(GLYPHS.clear, t('lab.clear'), () => (lab.selection ? change(lab, 'clear') : lab.startAgain())),
  ];
  const clipboard = [
    iconButton(GLYPHS.copy, t('lab.copy'), () => copy(lab)),
    iconButton(GLYPHS.paste, t('lab.paste'), () => pasteFromClipboard(lab)),
  ];
  const preview = iconButton(GLYPHS.preview, t('lab.preview'), () => lab.set({ preview: !lab.preview }));
  const view = [
    iconButton('plus', t('lab.zoom-in'), () => lab.viewport.zoom(2), REPEATS),
    iconButton('minus', t('lab.zoom-out'), () => lab.viewport.zoom(0.5), REPEATS),
    iconButton('fit', t('lab.fit'), () => lab.viewport.fit()),
    preview,
    iconButton('help', t('lab.keys'), showKeys),
  ];

  lab.watch(() => {
    for (const [index, each] of tools.entries()) each.setAttribute('aria-pressed', String(TOOLS[index] === lab.tool));
    undo.disabled = !lab.header?.can_undo;
    redo.disabled = !lab.header?.can_redo;
    preview.setAttribute('aria-pressed', String(lab.preview));
  });

  const groups = Object.entries({ tools, history: [undo, redo], changes, clipboard, view }).map(([name, buttons]) =>
    h('div', { class: `lab-group lab-group-${name}`, role: 'group', 'aria-label': t(`lab.group-${name}`) }, buttons),
  );
  return h('div', { class: 'lab-toolbar' }, h('div', { class: 'lab-edits' }, groups.slice(0, -1)), groups.at(-1));
}
