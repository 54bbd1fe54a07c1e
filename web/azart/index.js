// Two-colour Azart: back a colour, and watch the rounds play themselves.

import { button, chip, field, question, segmented } from '../common/controls.js';
import { h } from '../common/dom.js';
import { addressNotice, lesson } from '../common/lesson.js';
import { readParameters, wholeNumber } from '../common/link-reading.js';
import { FROM_START } from '../common/player.js';
import { loadWork, saveWork } from '../common/store.js';
import { t } from '../common/words.js';
import { COLOURS, isOver, isRounds, loadMatch, MOST_ROUNDS, saveMatch } from './match.js';
import { Table } from './table.js';

/** @import {Match} from './match.js' */

/** Milliseconds a generation. @type {Record<string, number>} */
const SPEEDS = { slow: 400, brisk: 70, fast: 16 };

/**
 * A link only fills in the form. The match that this tab has is kept until another is started.
 * @param {HTMLElement} root
 * @param {import('../app.js').Route} route
 * @param {AbortSignal} signal
 */
export async function mount(root, { query }, signal) {
  const readRounds = (/** @type {string} */ text) => [wholeNumber(text)].find(isRounds);
  const { values: link, misread } = readParameters(query, { seed: wholeNumber, rounds: readRounds });
  const kept = loadMatch();
  if (kept && !isOver(kept) && kept.seed === link.seed && kept.rounds === link.rounds) forgetLink();
  const match = misread || link.seed !== undefined || link.rounds !== undefined ? null : kept;
  const setup = loadWork(
    'azart.setup',
    { backed: COLOURS[0], rounds: 2, speed: 'brisk' },
    ({ backed, rounds, speed }) => COLOURS.includes(backed) && isRounds(rounds) && Object.hasOwn(SPEEDS, speed),
  );
  setup.rounds = link.rounds ?? setup.rounds;
  const table = new Table(showControls, signal);
  table.player.interval = SPEEDS[setup.speed];

  /** @param {Partial<typeof setup>} choice */
  function choose(choice) {
    saveWork('azart.setup', Object.assign(setup, choice));
    table.player.interval = SPEEDS[setup.speed];
  }

  function chooseRounds() {
    if (!isRounds(rounds.valueAsNumber)) return;
    choose({ rounds: rounds.valueAsNumber });
    if (link.rounds === undefined) return;
    query.set('rounds', String(setup.rounds));
    history.replaceState(null, '', `#/azart?${query}`);
  }

  /** Once its match has begun, the next is fresh, and the plain address leads back to this one. */
  function forgetLink() {
    [link.seed, link.rounds] = [undefined, undefined];
    history.replaceState(null, '', '#/azart');
  }

  /** @param {Match | null} match */
  function replaceMatch(match) {
    forgetLink();
    root.querySelector('.address-notice')?.remove();
    choose({});
    saveMatch(match);
    return table.open(match);
  }

  /** @param {Event} event */
  function start(event) {
    event.preventDefault();
    const { rounds, backed } = setup;
    replaceMatch({ seed: link.seed ?? null, rounds, backed, results: [], round: 1, playback: FROM_START });
  }

  function askToAbandon() {
    question(t('azart.abandon.question'), { yes: t('azart.abandon'), no: t('azart.playOn') }, () => replaceMatch(null));
  }

  function showControls() {
    const { match, isUnderway } = table;
    [stake.disabled, sow.disabled, abandon.hidden] = [isUnderway, isUnderway, !isUnderway];
    skip.disabled = !table.canSkip;
    table.player.element.inert = !match;
  }

  // While a match lasts, the form shows its terms, whatever was chosen under a link meanwhile.
  if (match && !isOver(match)) Object.assign(setup, { backed: match.backed, rounds: match.rounds });
  const sides = COLOURS.map((value) => ({ value, label: [chip(value), t(`colour.${value}`)] }));
  const side = segmented(t('azart.back'), sides, setup.backed, (backed) => choose({ backed }));
  const limits = { min: 1, max: MOST_ROUNDS, required: true };
  const rounds = h('input', { type: 'number', ...limits, value: setup.rounds, oninput: chooseRounds });
  const stake = h('fieldset', { class: 'stake' }, field(t('azart.back'), side), field(t('azart.rounds'), rounds));
  const speeds = Object.keys(SPEEDS).map((value) => ({ value, label: t(`azart.${value}`) }));
  const speed = segmented(t('azart.speed'), speeds, setup.speed, (speed) => choose({ speed }));
  const sow = h('button', { class: 'primary', form: 'azart-stake' }, t('azart.start'));
  const skip = button(t('azart.skip'), () => table.skip());
  const abandon = button(t('azart.abandon'), askToAbandon);
  const fault = misread && `${t('link.misread', { part: misread })} ${t('azart.otherMatch', { most: MOST_ROUNDS })}`;
  root.append(
    h(
      'div',
      { class: 'page with-lesson' },
      fault && addressNotice(fault),
      lesson('match', {
        heading: [h('h1', {}, t('azart.title')), h('form', { id: 'azart-stake', onsubmit: start }, stake)],
        board: table.board,
        controls: [table.player.element, h('div', { class: 'row' }, sow, skip)],
        verdict: [table.request.element, table.standing.element],
        guide: [h('p', { class: 'muted' }, t('azart.lede')), h('div', { class: 'row' }, speed, abandon)],
      }),
    ),
  );
  await table.open(match);
}
