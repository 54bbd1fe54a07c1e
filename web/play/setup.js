// The form for a new game.

import { post } from '../common/api.js';
import { chip, field, segmented } from '../common/controls.js';
import { h } from '../common/dom.js';
import { HOST } from '../common/host.js';
import { icon } from '../common/icons.js';
import { t } from '../common/words.js';
import {
  hasUnusualOptions,
  keepChoices,
  loadChoices,
  OFFERED,
  rememberMainChoices,
  setupOf,
  takesText,
} from './choices.js';
import { patternReader } from './pattern.js';
import { enter } from './seats.js';

/** @import {Choices} from './choices.js' */

/** @type {Record<string, string>} */
const ICONS = {
  computer: 'M7 7h10v10H7zM10 3v4M14 3v4M10 17v4M14 17v4M3 10h4M3 14h4M17 10h4M17 14h4',
  friend: 'M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1',
  local: 'M5 8a3 3 0 1 0 6 0a3 3 0 1 0-6 0M2 20a6 6 0 0 1 12 0M15 5a3 3 0 0 1 0 6M17 14a6 6 0 0 1 5 6',
};

/** @type {Record<keyof typeof OFFERED, (value: any) => import('../common/dom.js').Child>} */
const LABELS = {
  opponent: (value) => [
    icon(ICONS[value]),
    h('b', {}, t(`play.opponent.${value}`)),
    h('small', {}, t(`play.opponent.${value}.text`)),
  ],
  level: (value) => value,
  colour: (value) => (value === 'random' ? t('play.colour.random') : [chip(value), t(`colour.${value}`)]),
  clock: (value) => value || t('play.no-clock'),
  opening: (value) => t(`play.opening.${value}`),
  border: (value) => t(`border.${value}`),
};
const LARGEST_NUMBER = 1_000_000;

/** @param {HTMLElement} footer @param {AbortSignal} signal */
export function setupForm(footer, signal) {
  const chosen = loadChoices();
  const pattern = patternReader(chosen, choose, signal);
  /** Each shows one choice in its control. @type {(() => void)[]} */
  const painters = [];

  /** @param {Partial<Choices>} changes */
  function choose(changes) {
    Object.assign(chosen, changes);
    keepChoices(chosen);
    mistake.replaceChildren();
    if ('text' in changes || 'opening' in changes) pattern.reread();
    refresh();
  }

  /** @param {keyof typeof OFFERED} name */
  function choice(name) {
    const options = OFFERED[name].map((value) => ({ value, label: LABELS[name](value) }));
    const control = segmented(t(`play.${name}`), options, chosen[name], (value) => choose({ [name]: value }));
    painters.push(() => control.select(chosen[name]));
    return field(t(`play.${name}`), control);
  }

  /**
   * @template {HTMLInputElement | HTMLTextAreaElement} Input
   * @param {'text' | 'limit' | 'white' | 'black'} name
   * @param {Input} input
   */
  function typed(name, input) {
    input.addEventListener('input', () => choose({ [name]: input.value }));
    painters.push(() => {
      if (input.value !== chosen[name]) input.value = chosen[name];
    });
    return input;
  }

  /** @param {'limit' | 'white' | 'black'} name @param {number} min */
  const number = (name, min) => typed(name, h('input', { type: 'number', min, max: LARGEST_NUMBER, required: true }));

  const [opponent, level, colour] = [choice('opponent'), choice('level'), choice('colour')];
  opponent.classList.add('play-opponents');
  const text = typed('text', h('textarea', { rows: 3, spellcheck: 'false' }));
  const position = field(t('play.position'), text);
  const [white, black] = [number('white', 0), number('black', 0)];
  const reserves = [field(t('play.reserve.white'), white), field(t('play.reserve.black'), black)];
  const removeEither = h('input', {
    type: 'checkbox',
    checked: chosen.removeEither,
    onchange: (event) => choose({ removeEither: event.target.checked }),
  });
  const options = h(
    'details',
    { open: hasUnusualOptions(chosen) },
    h('summary', {}, t('play.options')),
    h(
      'div',
      { class: 'stack' },
      choice('opening'),
      position,
      choice('border'),
      h('div', { class: 'play-numbers' }, field(t('play.limit'), number('limit', 1)), reserves),
      h('label', {}, removeEither, ' ', t('play.remove-either')),
    ),
  );
  const mistake = h('p', { class: 'play-sentence play-mistake', role: 'alert' });
  const start = h('button', { class: 'primary play-start' });
  let isStarting = false;

  const needsServer = h(
    'div',
    { class: 'play-notice', role: 'status' },
    h('p', {}, t('play.needs-server')),
    h('code', {}, 'lifeplus serve --host 0.0.0.0'),
    h('p', {}, t('play.by-links')),
  );

  function refresh() {
    for (const paint of painters) paint();
    needsServer.hidden = HOST === 'server' || chosen.opponent !== 'friend';
    start.disabled = isStarting || !needsServer.hidden;
    level.hidden = chosen.opponent !== 'computer';
    colour.hidden = chosen.opponent === 'local';
    position.hidden = !takesText(chosen.opening);
    text.placeholder = chosen.opening === 'fen' ? '8/5bb1/5bb1/8/8/1ww5/1ww5/8 w 8 9 0' : t('play.pattern-example');
    white.disabled = black.disabled = chosen.opening === 'fen';
    start.textContent = t(chosen.opponent === 'friend' ? 'play.invite' : 'play.start');
  }

  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    isStarting = true;
    refresh();
    await pattern.settled();
    rememberMainChoices(chosen);
    await post('games', setupOf(chosen), signal).then(enter, (error) => mistake.replaceChildren(error.message));
    isStarting = false;
    refresh();
  }

  const form = h(
    'form',
    { class: 'card stack play-setup', onsubmit: submit },
    pattern.notes,
    opponent,
    needsServer,
    level,
    colour,
    choice('clock'),
    options,
    h('div', { class: 'play-submit' }, mistake, start),
    footer,
  );
  form.addEventListener('invalid', () => options.setAttribute('open', ''), true);
  refresh();
  return form;
}
