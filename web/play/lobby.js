// The lobby: the rules in brief, a new game, a record to import, and recent games.

import { Board } from '../common/board.js';
import { button } from '../common/controls.js';
import { h } from '../common/dom.js';
import { t } from '../common/words.js';
import { askForRecord } from './import.js';
import { recentGames } from './recent.js';
import { setupForm } from './setup.js';

/** @param {AbortSignal} signal */
export function lobby(signal) {
  const rules = ['move', 'generation', 'win'].map((rule) =>
    h('li', {}, h('b', {}, t(`play.rule.${rule}`)), ' ', t(`play.rule.${rule}.text`)),
  );
  const otherWays = h(
    'div',
    { class: 'play-actions' },
    button(t('play.import'), () => askForRecord(['open', 'analyse'], signal), { class: 'quiet' }),
    h('a', { class: 'button quiet', href: '#/play/analysis' }, t('play.analysis')),
  );
  return h(
    'div',
    { class: 'page' },
    h('h1', {}, t('play.name')),
    h('p', { class: 'lede' }, t('play.lede')),
    h(
      'div',
      { class: 'play-lobby' },
      setupForm(otherWays, signal),
      h(
        'div',
        { class: 'stack' },
        h(
          'section',
          { class: 'card play-rules' },
          h('h2', {}, t('play.rules')),
          h('ol', {}, rules),
          example(),
          h('a', { href: '#/learn' }, t('play.learn')),
        ),
        recentGames(signal),
      ),
    ),
  );
}

/** A third counter beside two makes a row, whose ends die as two more are born. */
function example() {
  const board = new Board({ label: t('play.example'), score: false });
  board.show({ width: 5, height: 5, border: 'mirror', cells: `${'.'.repeat(11)}ww${'.'.repeat(12)}` });
  board.setMarks([
    { at: [3, 2], kind: 'ghost', colour: 'white' },
    { at: [3, 2], kind: 'dies' },
    { at: [1, 2], kind: 'dies' },
    { at: [2, 1], kind: 'born', colour: 'white' },
    { at: [2, 3], kind: 'born', colour: 'white' },
  ]);
  return h('div', { class: 'play-example' }, board.element, h('p', { class: 'muted' }, t('play.example')));
}
