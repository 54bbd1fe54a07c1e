// The keys, and their list under `?`.

import { dialog } from '../common/controls.js';
import { h } from '../common/dom.js';
import { t } from '../common/words.js';
import { copy, cut } from './clipboard.js';
import { moveCursor, useAtCursor } from './cursor.js';
import { pickFigure } from './figures.js';
import { TOOLS } from './lab.js';
import { change, selectAll } from './selection.js';
import { chooseTool, swapColours, turn } from './tools.js';

/** @import {Lab} from './lab.js' */
/** @import {Square} from './types.js' */

/** @type {Record<string, Square>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {Record<string, (lab: Lab, shift: boolean) => unknown>} */
const ACTIONS = {
  Enter: (lab) => lab.toggleRun(),
  ' ': (lab, shift) => lab.step(shift),
  Home: (lab) => lab.rewind(),
  '+': (lab) => lab.setSpeed(lab.speed + 1),
  '=': (lab) => lab.setSpeed(lab.speed + 1),
  '-': (lab) => lab.setSpeed(lab.speed - 1),
  '[': (lab) => lab.viewport.zoom(0.5),
  ']': (lab) => lab.viewport.zoom(2),
  f: (lab) => lab.viewport.fit(),
  p: (lab) => lab.set({ preview: !lab.preview }),
  w: (lab) => useAtCursor(lab, 'white'),
  b: (lab) => useAtCursor(lab, 'black'),
  s: (lab) => (lab.tool === 'stamp' ? useAtCursor(lab, 'stamp') : pickFigure(lab)),
  Delete: erase,
  Backspace: erase,
  r: (lab) => turn(lab, 'turn-right'),
  x: (lab) => turn(lab, 'flip-left-right'),
  y: (lab) => turn(lab, 'flip-top-bottom'),
  c: swapColours,
  Escape: putDown,
  '?': showKeys,
  'Ctrl+z': (lab, shift) => lab.revisit(shift ? 'redo' : 'undo'),
  'Ctrl+y': (lab) => lab.revisit('redo'),
  'Ctrl+a': selectAll,
  'Ctrl+c': (lab) => copy(lab),
  'Ctrl+x': cut,
};
for (const [index, tool] of TOOLS.entries()) {
  ACTIONS[index + 1] = (lab) => (tool === 'stamp' ? pickFigure(lab) : chooseTool(lab, tool));
}

/** Any other key acts once, however long it is held. */
const REPEATING = [' ', '+', '=', '-', '[', ']', 'Ctrl+z', 'Ctrl+y'];

const LISTED = {
  run: ['Enter'],
  step: ['Space', 'Shift Space'],
  first: ['Home'],
  speed: ['+', '−'],
  zoom: [']', '['],
  fit: ['F'],
  preview: ['P'],
  undo: ['Ctrl Z', 'Ctrl Y'],
  tools: ['1…6'],
  cursor: ['← ↑ → ↓'],
  draw: ['W', 'B', 'Delete'],
  stamp: ['S'],
  select: ['Shift →', 'Ctrl A'],
  turn: ['R', 'X', 'Y'],
  swap: ['C'],
  copy: ['Ctrl C', 'Ctrl X', 'Ctrl V'],
  escape: ['Esc'],
};

/** @param {Lab} lab */
function putDown(lab) {
  lab.identify.forget();
  lab.set({ selection: null, tool: lab.tool === 'stamp' ? 'white' : lab.tool });
}

/** @param {Lab} lab */
function erase(lab) {
  return lab.selection ? change(lab, 'clear') : useAtCursor(lab, 'erase');
}

export function showKeys() {
  const rows = Object.entries(LISTED).map(([name, keys]) => [
    h('dt', {}, ...keys.map((key) => h('kbd', {}, key))),
    h('dd', {}, t(`lab.key-${name}`)),
  ]);
  dialog(t('lab.keys'), h('dl', { class: 'lab-keys' }, rows), h('p', { class: 'muted' }, t('lab.mouse')));
}

/** Whether typing and pasting belong to something other than the board. @param {EventTarget | null} target */
export function isTyping(target) {
  const typed = target instanceof Element && target.matches('textarea, select, input:not([type=range])');
  return typed || document.querySelector('dialog[open]') !== null;
}

/** On a Russian layout a key stands for the Latin one in its place. @param {KeyboardEvent} event */
function latinKey({ key, code }) {
  if (!/^[а-яё]$/i.test(key)) return key.length === 1 ? key.toLowerCase() : key;
  return { BracketLeft: '[', BracketRight: ']' }[code] ?? code.replace('Key', '').toLowerCase();
}

/** @param {Lab} lab @param {HTMLCanvasElement} canvas */
export function listenToKeys(lab, canvas) {
  /** @param {KeyboardEvent} event */
  function press(event) {
    const { target } = event;
    if (isTyping(target) || !lab.frame) return;
    const chord = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
    const key = (chord ? (event.altKey ? 'Alt+' : 'Ctrl+') : '') + latinKey(event);
    const onBoard = target === canvas || target === document.body;
    // A focused control keeps the keys that work it, and selected text can still be copied.
    const isSlider = target instanceof HTMLInputElement;
    if (!onBoard && (key in ARROWS || (isSlider ? ['Home'] : ['Enter', ' ']).includes(key))) return;
    if (key === 'Ctrl+c' && String(getSelection())) return;
    if (!(key in ARROWS || key in ACTIONS)) return;
    event.preventDefault();
    if (key in ARROWS) moveCursor(lab, ARROWS[key], event.shiftKey);
    else if (!event.repeat || REPEATING.includes(key)) ACTIONS[key](lab, event.shiftKey);
  }
  addEventListener('keydown', press, { signal: lab.signal });
}
