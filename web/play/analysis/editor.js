// What can be done to the current move: marks, a comment, its place in the tree, and Undo.

import { button, iconButton } from '../../common/controls.js';
import { h } from '../../common/dom.js';
import { REPEATS } from '../../common/gestures.js';
import { t } from '../../common/words.js';
import { isTyping } from '../moves.js';
import { MARK_NAMES, MARKS, numberedMove } from '../notation.js';

/** @import {Analysis} from './analysis.js' */

const ICONS = {
  promote: 'M12 19V6M6 12l6-6 6 6',
  'main-line': 'M5 4h14M12 20V9M7 14l5-5 5 5',
  delete: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
};

/** @param {Analysis} analysis */
export function editor(analysis) {
  const marks = MARKS.map((mark) => {
    const title = t(`play.${MARK_NAMES[mark]}`);
    return button(mark, () => analysis.toggleMark(mark), { class: MARK_NAMES[mark], title, 'aria-label': title });
  });
  /** @param {keyof typeof ICONS} name @param {() => void} act */
  const tool = (name, act) => iconButton(ICONS[name], t(`play.edit.${name}`), act);
  const promote = tool('promote', () => analysis.promote());
  const makeMain = tool('main-line', () => analysis.makeMainLine());
  const remove = tool('delete', () => analysis.remove());
  const undo = iconButton('undo', t('play.edit.undo'), () => analysis.undo(), REPEATS);

  /** @param {'comment' | 'introduction'} field @param {number} rows */
  const textBox = (field, rows) =>
    h('textarea', {
      rows,
      'aria-label': t(`play.${field}`),
      placeholder: t(`play.${field}`),
      oninput: ({ target }) => analysis.write(field, target.value),
      onkeydown: ({ key, target }) => key === 'Escape' && target.blur(),
    });
  const [introduction, comment] = [textBox('introduction', 1), textBox('comment', 2)];

  /** @param {KeyboardEvent} event */
  function press(event) {
    if (isTyping(event) || event.altKey || event.shiftKey) return;
    const command = event.ctrlKey || event.metaKey ? `Control+${event.code}` : event.code;
    if (command === 'Control+KeyZ') analysis.undo();
    else if (command === 'KeyL') analysis.set({ isComputerOn: !analysis.isComputerOn, glimpse: null });
    else if (command === 'KeyC') comment.focus();
    else if (command === 'Delete' && !event.repeat) analysis.remove();
    else if (!/^Arrow(Up|Down)$/.test(command) || !analysis.sidestep(command === 'ArrowUp' ? -1 : 1)) return;
    event.preventDefault();
  }
  addEventListener('keydown', press, { signal: analysis.signal });

  analysis.watch(() => {
    const { current } = analysis;
    for (const [index, mark] of marks.entries()) {
      mark.disabled = !current.parent;
      mark.setAttribute('aria-pressed', String(current.marks.includes(MARKS[index])));
    }
    promote.disabled = makeMain.disabled = !analysis.variation;
    remove.disabled = !current.parent;
    undo.disabled = !analysis.canUndo;
    introduction.hidden = !current.introduction && document.activeElement !== introduction;
    if (introduction.value !== current.introduction) introduction.value = current.introduction;
    if (comment.value !== current.comment) comment.value = current.comment;
    comment.placeholder = current.parent
      ? t('play.comment-on', { move: numberedMove(current.parent.ply, current.ply, true) })
      : t('play.comment-on-start');
  });
  const tools = h('div', {}, h('div', { class: 'segmented' }, marks), promote, makeMain, remove, undo);
  return h('div', { class: 'play-editor' }, tools, introduction, comment);
}
