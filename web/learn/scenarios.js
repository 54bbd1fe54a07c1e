// The author's scenarios: a gallery, with the chosen one playing above it.

import { get, post } from '../common/api.js';
import { Board } from '../common/board.js';
import { button, toast } from '../common/controls.js';
import { h, prefersReducedMotion } from '../common/dom.js';
import { labLink, seedOf } from '../common/links.js';
import { Player } from '../common/player.js';
import { t } from '../common/words.js';
import { remember } from './moves.js';

/** @import {Frame} from '../common/board.js' */
/** @typedef {{id: string, title: string, random: boolean, start: Frame}} Entry */

/** A scenario lasts about this long, as far as the bounds on a frame allow. */
const RUNNING_MILLISECONDS = 11000;
const SHORTEST_FRAME = 150;
const LONGEST_FRAME = 1100;

/** @type {import('./index.js').Page} */
export async function scenariosPage(root, { path: [wanted], query }, signal) {
  /** @type {{scenarios: Entry[]}} */
  const { scenarios } = await get('learn/scenarios', signal);
  const id = wanted && decoded(wanted);
  const chosen = scenarios.find((entry) => entry.id === id?.toLowerCase());
  const stage = chosen && (await theatre(chosen.id, seedOf(query), signal).catch(toast));
  const lede =
    id && !chosen
      ? h('p', { class: 'unknown', role: 'alert' }, t('learn.scenarios.unknown', { id }))
      : h('p', { class: 'lede' }, t('learn.scenarios.text'));
  const heading = stage
    ? [stage, h('h2', { class: 'chapter' }, t('learn.scenarios.all'))]
    : [h('h1', {}, t('learn.scenarios.title')), lede];
  const cards = scenarios.map((entry) => card(entry, entry === chosen));
  root.append(...heading, h('div', { class: 'gallery' }, cards));
}

/**
 * A part of the address as it was typed.
 * @param {string} part
 */
function decoded(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

/**
 * The author's number, where a scenario has one. A variant such as `15-wall` shares it.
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
 * @param {string} id
 * @param {number | undefined} firstSeed
 * @param {AbortSignal} signal
 */
async function theatre(id, firstSeed, signal) {
  const ask = (/** @type {number | undefined} */ seed) => post('learn/scenario', { id, seed }, signal);
  const first = await ask(firstSeed);
  const board = new Board({ label: first.title });
  const interval = Math.min(Math.max(RUNNING_MILLISECONDS / first.frames.length, SHORTEST_FRAME), LONGEST_FRAME);
  const player = new Player(board, { signal, interval });
  const outcome = h('div', { class: 'outcome', 'aria-live': 'polite' });
  const lab = h('a', { class: 'button' }, t('shell.openInLab'));
  const seedLine = h('p', { class: 'aside' });

  /** @param {{seed: number | null, frames: Frame[], outcome: string[], pattern: string}} played */
  function show({ seed, frames, outcome: sentences, pattern }) {
    player.load(frames);
    if (!prefersReducedMotion()) player.play();
    outcome.replaceChildren(h('h4', {}, t('learn.scenario.outcome')), ...sentences.map((text) => h('p', {}, text)));
    lab.href = labLink(pattern);
    if (seed === null) return;
    seedLine.textContent = t('learn.scenario.seed', { seed });
    remember(`scenarios/${first.id}`, { seed });
  }

  show(first);
  const sow =
    first.seed !== null &&
    button(t('learn.scenario.sow'), async () => show(await ask(undefined)), { class: 'primary' });
  const details = [numbered(first.id), first.board].filter(Boolean).join(' · ');
  return h(
    'section',
    { class: 'lesson theatre' },
    h(
      'div',
      { class: 'words' },
      h('p', { class: 'eyebrow' }, details),
      h('h1', {}, first.title),
      h('p', {}, first.commentary),
    ),
    h('div', { class: 'table' }, board.element, player.element),
    h('div', { class: 'stack' }, h('div', { class: 'row' }, sow, lab), outcome, seedLine),
  );
}
