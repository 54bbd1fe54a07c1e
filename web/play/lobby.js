// The lobby: the rules in brief, a new game, a record to import, and recent games.

import { post } from '../common/api.js';
import { Board } from '../common/board.js';
import { button, dialog } from '../common/controls.js';
import { h } from '../common/dom.js';
import { loadWork, saveWork } from '../common/store.js';
import { t } from '../common/words.js';
import { recentGames } from './recent.js';
import { enter } from './seats.js';
import { setupForm } from './setup.js';

const LONGEST_RECORD = 1 << 20;

/** @param {AbortSignal} signal */
export function lobby(signal) {
  const rules = ['move', 'generation', 'win'].map((rule) =>
    h('li', {}, h('b', {}, t(`play.rule.${rule}`)), ' ', t(`play.rule.${rule}.text`)),
  );
  const importer = button(t('play.import'), () => askForRecord(signal), { class: 'quiet' });
  return h(
    'div',
    { class: 'page' },
    h('h1', {}, t('play.name')),
    h('p', { class: 'lede' }, t('play.lede')),
    h(
      'div',
      { class: 'play-lobby' },
      setupForm(importer, signal),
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

/** A mistake is shown beside the text, which stays to be corrected. @param {AbortSignal} signal */
function askForRecord(signal) {
  const text = h('textarea', { rows: 9, autofocus: true, spellcheck: 'false', 'aria-label': t('play.record') });
  text.value = loadWork('play.record', '');
  text.addEventListener('input', () => saveWork('play.record', text.value));
  const mistake = h('p', { class: 'play-sentence play-mistake', role: 'alert' });
  const chooser = h('input', { type: 'file', hidden: true });
  const send = () =>
    post('games/import', { text: text.value }, signal).then(
      (seat) => {
        saveWork('play.record', '');
        enter(seat);
      },
      (error) => mistake.replaceChildren(error.message),
    );
  chooser.addEventListener('change', async () => {
    const file = chooser.files?.[0];
    chooser.value = '';
    if (!file) return;
    if (file.size > LONGEST_RECORD) return mistake.replaceChildren(t('play.file-too-large'));
    text.value = await file.text();
    send();
  });
  const buttons = [
    button(t('play.open'), send, { class: 'primary' }),
    button(t('play.choose-file'), () => chooser.click()),
  ];
  dialog(
    t('play.import'),
    h('p', { class: 'muted' }, t('play.import-hint')),
    text,
    mistake,
    h('div', { class: 'row' }, buttons, chooser),
  );
}
