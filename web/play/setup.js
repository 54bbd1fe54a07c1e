// The form for a new game. It remembers the main choices for the next one.

import { post } from '../common/api.js';
import { chip, field, segmented } from '../common/controls.js';
import { h } from '../common/dom.js';
import { HOST } from '../common/host.js';
import { icon } from '../common/icons.js';
import { load, save } from '../common/store.js';
import { t } from '../common/words.js';
import { COLOURS } from './notation.js';
import { enter } from './recent.js';

const OPPONENTS = {
  computer: 'M7 7h10v10H7zM10 3v4M14 3v4M10 17v4M14 17v4M3 10h4M3 14h4M17 10h4M17 14h4',
  friend: 'M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1',
  local: 'M5 8a3 3 0 1 0 6 0a3 3 0 1 0-6 0M2 20a6 6 0 0 1 12 0M15 5a3 3 0 0 1 0 6M17 14a6 6 0 0 1 5 6',
};
const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8];
const CLOCKS = ['', '3+2', '5+3', '10+5', '15+10', '30+20'];
const DEFAULTS = { opponent: 'computer', level: 2, colour: 'white', clock: '', opening: 'classic', border: 'mirror' };

/** What is folded away is not remembered, lest it surprise. */
const REMEMBERED = { opponent: Object.keys(OPPONENTS), level: LEVELS, colour: [...COLOURS, 'random'], clock: CLOCKS };

/** Those of the choices that are remembered and that the form offers. @param {Record<string, unknown>} choices */
function rememberedOf(choices) {
  const offered = Object.entries(REMEMBERED).filter(([name, values]) => values.some((each) => each === choices[name]));
  return Object.fromEntries(offered.map(([name]) => [name, choices[name]]));
}

/** @param {number} value @param {number} min */
const numberInput = (value, min) => h('input', { type: 'number', value, min, max: 9999, required: true });

/**
 * @param {string | null} pattern a position sent from the Lab
 * @param {HTMLElement} importer
 * @param {AbortSignal} signal
 */
export function setupForm(pattern, importer, signal) {
  const chosen = {
    ...DEFAULTS,
    ...rememberedOf(load('game-setup', {})),
    ...(pattern !== null && { opening: 'pattern' }),
  };

  /** @param {keyof typeof DEFAULTS} name @param {{value: string | number, label: import('../common/dom.js').Child}[]} options */
  const choice = (name, options) =>
    field(
      t(`play.${name}`),
      segmented(t(`play.${name}`), options, chosen[name], (value) => {
        Object.assign(chosen, { [name]: value });
        refresh();
      }),
    );
  /** @param {string} prefix @param {string[]} values */
  const worded = (prefix, values) => values.map((value) => ({ value, label: t(`${prefix}.${value}`) }));

  const opponent = choice(
    'opponent',
    Object.entries(OPPONENTS).map(([value, path]) => ({
      value,
      label: [icon(path), h('b', {}, t(`play.opponent.${value}`)), h('small', {}, t(`play.opponent.${value}.text`))],
    })),
  );
  opponent.classList.add('play-opponents');
  const level = choice(
    'level',
    LEVELS.map((value) => ({ value, label: value })),
  );
  const colour = choice('colour', [
    ...COLOURS.map((value) => ({ value, label: [chip(value), t(`colour.${value}`)] })),
    ...worded('play.colour', ['random']),
  ]);
  const clock = choice(
    'clock',
    CLOCKS.map((value) => ({ value, label: value || t('play.no-clock') })),
  );
  const text = h('textarea', { rows: 3, spellcheck: 'false' }, pattern);
  const position = field(t('play.position'), text);
  const [limit, white, black] = [numberInput(40, 1), numberInput(8, 0), numberInput(9, 0)];
  const reserves = [field(t('play.reserve.white'), white), field(t('play.reserve.black'), black)];
  const removeEither = h('input', { type: 'checkbox' });
  const options = h(
    'details',
    { open: pattern !== null },
    h('summary', {}, t('play.options')),
    h(
      'div',
      { class: 'stack' },
      choice('opening', worded('play.opening', ['classic', 'random', 'pattern', 'fen'])),
      position,
      choice('border', worded('border', ['mirror', 'cotton'])),
      h('div', { class: 'play-numbers' }, field(t('play.limit'), limit), reserves),
      h('label', {}, removeEither, ' ', t('play.remove-either')),
    ),
  );
  const mistake = h('p', { class: 'play-sentence play-mistake', role: 'alert' });
  const start = h('button', { class: 'primary play-start' });

  const needsServer = h(
    'div',
    { class: 'play-notice', role: 'status' },
    h('p', {}, t('play.needs-server')),
    h('code', {}, 'lifeplus serve --host 0.0.0.0'),
    h('p', {}, t('play.by-links')),
  );

  function refresh() {
    needsServer.hidden = HOST === 'server' || chosen.opponent !== 'friend';
    start.disabled = !needsServer.hidden;
    level.hidden = chosen.opponent !== 'computer';
    colour.hidden = chosen.opponent === 'local';
    position.hidden = !['pattern', 'fen'].includes(chosen.opening);
    text.placeholder =
      chosen.opening === 'fen' ? '8/5bb1/5bb1/8/8/1ww5/1ww5/8 w 8 9 0' : 'white: b2 b3 c2 c3; black: f6 f7 g6 g7';
    white.disabled = black.disabled = chosen.opening === 'fen';
    start.textContent = t(chosen.opponent === 'friend' ? 'play.invite' : 'play.start');
  }

  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    const [minutes, increment] = chosen.clock.split('+').map(Number);
    const setup = {
      ...chosen,
      level: level.hidden ? undefined : chosen.level,
      clock: chosen.clock ? { minutes, increment } : null,
      text: position.hidden ? undefined : text.value,
      reserve: white.disabled ? undefined : { white: white.valueAsNumber, black: black.valueAsNumber },
      move_limit: limit.valueAsNumber,
      remove_either: removeEither.checked,
    };
    save('game-setup', rememberedOf(chosen));
    start.disabled = true;
    await post('games', setup, signal).then(enter, (error) => mistake.replaceChildren(error.message));
    start.disabled = false;
  }

  refresh();
  const form = h(
    'form',
    { class: 'card stack play-setup', onsubmit: submit },
    opponent,
    needsServer,
    level,
    colour,
    clock,
    options,
    mistake,
    h('div', { class: 'row' }, start, importer),
  );
  form.addEventListener('invalid', () => options.setAttribute('open', ''), true);
  return form;
}
