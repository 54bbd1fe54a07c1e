// The analysis board, at #/play/analysis.

import { h } from '../../common/dom.js';
import { t } from '../../common/words.js';
import { navigation } from '../moves.js';
import { resultText, ruleFacts } from '../notation.js';
import { table } from '../table.js';
import { computer } from './computer.js';
import { editor } from './editor.js';
import { transfer } from './transfer.js';
import { treeView } from './tree-view.js';

/** @import {Analysis} from './analysis.js' */

/** @param {HTMLElement} root @param {Analysis} analysis */
export function showAnalysis(root, analysis) {
  const { element, board } = table(analysis);
  const { panel, gauge } = computer(analysis);
  board.append(gauge);
  const facts = h('small', { class: 'muted' }, ruleFacts(analysis.rules).join(' · '));
  const ending = h('p', { class: 'play-status play-sentence', role: 'status' });
  analysis.watch(() => {
    const { outcome } = analysis.current.ply;
    const text = outcome ? [resultText(outcome.winner), analysis.outlook?.ending].filter(Boolean).join(' · ') : '';
    if (ending.textContent !== text) ending.textContent = text;
    board.classList.toggle('glimpse', Boolean(analysis.glimpse));
  });
  const side = h(
    'aside',
    { class: 'card play-side' },
    h('div', { class: 'play-heading' }, h('h1', {}, t('play.analysis')), facts),
    h('div', { class: 'play-news' }, analysis.request.element, panel, ending),
    treeView(analysis),
    editor(analysis),
    navigation(analysis),
    transfer(analysis),
  );
  root.append(h('div', { class: 'play-game play-analysis' }, element, side));
  analysis.changed();
}
