// The author's scenarios: a gallery, with the chosen one playing above it.

import { get, post } from '../common/api.js';
import { Board } from '../common/board.js';
import { button } from '../common/controls.js';
import { h } from '../common/dom.js';
import { LatestRequest } from '../common/latest-request.js';
import { addressNotice, lesson } from '../common/lesson.js';
import { decoded, readParameters, tidied, wholeNumber } from '../common/link-reading.js';
import { labLink } from '../common/links.js';
import { FROM_START, isPlayback, Player } from '../common/player.js';
import { RecentWork } from '../common/recent-work.js';
import { t } from '../common/words.js';
import { addressOf, showAddress } from './address.js';

/** @import {Frame} from '../common/board.js' */
/** @import {Playback} from '../common/player.js' */
/** @typedef {{id: string, alias: string | null, title: string, random: boolean, start: Frame}} Entry */
/** @typedef {{id: string, seed: number | null, playback: Playback}} Work */

/** A scenario lasts about this long, as far as the bounds on a frame allow. */
const RUNNING_MILLISECONDS = 11000;
const SHORTEST_FRAME = 150;
const LONGEST_FRAME = 1100;

/** @type {RecentWork<Work>} */
const watched = new RecentWork(
  'learn.scenarios',
  ({ id }) => id,
  ({ id, seed, playback }) =>
    typeof id === 'string' && (seed === null || wholeNumber(String(seed)) === seed) && isPlayback(playback),
);

/** The gallery, under the scenario that was last watched. */
export function latestScenarioAddress() {
  const [latest] = watched.all();
  return latest ? `#/learn/scenarios/${latest.id}` : '#/learn/scenarios';
}

/** @type {import('./index.js').Page} */
export async function scenariosPage(root, { path: [wanted = ''], query }, signal) {
  /** @type {{scenarios: Entry[]}} */
  const { scenarios } = await get('learn/scenarios', signal);
  const id = decoded(wanted);
  const named = scenarios.find((entry) => [entry.id, entry.alias].includes(tidied(id)));
  const { values, misread } = readParameters(query, { seed: wholeNumber });
  const chosen = named?.random && misread ? undefined : named;
  if (chosen) {
    root.append(
      await theatre(chosen, tidied(id), values.seed, signal),
      h('h2', { class: 'chapter' }, t('learn.scenarios.all')),
    );
  } else {
    const fault = named
      ? t('link.misread', { part: String(misread) })
      : tidied(id) && t('learn.scenarios.unknown', { id });
    const lede = fault ? addressNotice(fault) : h('p', { class: 'lede' }, t('learn.scenarios.text'));
    root.append(h('h1', {}, t('learn.scenarios.title')), lede);
  }
  const cards = scenarios.map((entry) => card(entry, entry === chosen));
  root.append(h('div', { class: 'gallery' }, cards));
}

/**
 * The author's number, where a scenario has one. A variant such as `15-open` shares it.
 * @param {string} id
 */
function numbered(id) {
  const number = /^\d+/.exec(id)?.[0];
  return number ? t('learn.scenario.number', { id: number }) : '';
}

/**
 * @param {Entry} entry
 * @param {boolean} isCurrent
 */
function card({ id, title, random, start }, isCurrent) {
  const thumbnail = new Board({ label: title, score: false });
  thumbnail.show(start);
  thumbnail.element.setAttribute('aria-hidden', 'true');
  const details = [numbered(id), random && t('learn.scenario.random')].filter(Boolean).join(' · ');
  const link = { class: 'card', href: `#/learn/scenarios/${id}`, 'aria-current': isCurrent && 'page' };
  return h('a', link, thumbnail.element, h('strong', {}, title), h('small', { class: 'muted' }, details));
}

/**
 * @param {Entry} entry
 * @param {string} linkedId its ID or its alias, whichever the address has
 * @param {number | undefined} linkedSeed
 * @param {AbortSignal} signal
 */
async function theatre({ id, alias }, linkedId, linkedSeed, signal) {
  const work = watched.all().find((each) => each.id === id || each.id === alias);
  const first = await post('learn/scenario', { id, seed: linkedSeed ?? work?.seed }, signal);
  let { seed } = first;
  const request = new LatestRequest(signal);
  const board = new Board({ label: first.title });
  const interval = Math.min(Math.max(RUNNING_MILLISECONDS / first.frames.length, SHORTEST_FRAME), LONGEST_FRAME);
  const player = new Player(board, {
    signal,
    interval,
    onPlayback: (playback) => watched.save({ id, seed, playback }),
  });
  const outcome = h('div', { class: 'outcome', 'aria-live': 'polite' });
  const lab = h('a', { class: 'button' }, t('shell.openInLab'));
  const seedLine = h('p', { class: 'aside' });

  /** @param {{seed: number | null, frames: Frame[], outcome: string[], pattern: string}} played */
  function show(played, playback = FROM_START) {
    seed = played.seed;
    player.load(played.frames, playback);
    outcome.replaceChildren(
      h('h4', {}, t('learn.scenario.outcome')),
      ...played.outcome.map((text) => h('p', {}, text)),
    );
    lab.href = labLink(played.pattern);
    if (seed === null) return;
    seedLine.textContent = t('learn.scenario.seed', { seed });
    showAddress(addressOf(`scenarios/${linkedId}`, { seed }));
  }

  show(first, work && work.seed === seed ? work.playback : FROM_START);
  const sow = () => request.send('learn/scenario', { id }, (played) => show(played));
  const actions = [seed !== null && button(t('learn.scenario.sow'), sow, { class: 'primary' }), lab];
  const details = [numbered(id), first.board].filter(Boolean).join(' · ');
  return lesson('theatre', {
    heading: h('h1', {}, first.title),
    board,
    controls: player.element,
    verdict: [request.element, outcome, h('div', { class: 'row' }, actions), seed !== null && seedLine],
    guide: [h('p', { class: 'eyebrow' }, details), h('p', {}, first.commentary)],
  });
}
