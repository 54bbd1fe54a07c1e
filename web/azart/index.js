// Two-colour Azart: back a colour, and watch the rounds play themselves.

import { post } from '../common/api.js';
import { Board, population } from '../common/board.js';
import { button, chip, field, segmented } from '../common/controls.js';
import { h } from '../common/dom.js';
import { seedOf } from '../common/links.js';
import { Player } from '../common/player.js';
import { t } from '../common/words.js';

/** @import {Colour, Frame} from '../common/board.js' */
/** @typedef {{seed: number, generations: number, score: Record<Colour, number>, winner: Colour | null, frames: Frame[]}} Round */

/** @type {Colour[]} */
const COLOURS = ['white', 'black'];
const MOST_ROUNDS = 99;
const PAUSE_BETWEEN_ROUNDS = 1800;
/** Milliseconds a generation. */
const SPEEDS = { slow: 400, brisk: 70, fast: 16 };
const EMPTY = { width: 20, height: 20, border: 'mirror', cells: '.'.repeat(400) };

class Match {
  /** @type {Colour} */
  backed = 'white';
  /** The rounds played to the end. @type {Round[]} */
  played = [];
  /** @type {Round | null} */
  current = null;
  rounds = 0;
  /** @type {number | undefined} */
  seed;
  #timer = 0;
  #requests = 0;
  board = new Board({ label: t('azart.board') });
  status = h('p', { class: 'status', role: 'status' }, t('azart.ready'));
  tug = h('div', { class: 'tug' });
  results = h('ol', { class: 'results' });
  seedLine = h('p', { class: 'muted seed' });
  skip = button(t('azart.skip'), () => this.#finishRound(), { disabled: true });

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.signal = signal;
    const onFrame = () => this.#drawTug();
    this.player = new Player(this.board, { signal, interval: SPEEDS.brisk, onFrame, onEnd: () => this.#finishRound() });
    this.player.load([EMPTY]);
    signal.addEventListener('abort', () => clearTimeout(this.#timer));
  }

  /**
   * @param {number} rounds
   * @param {Colour} backed
   * @param {number} [seed]
   */
  start(rounds, backed, seed) {
    clearTimeout(this.#timer);
    Object.assign(this, { rounds, backed, seed, played: [], current: null });
    this.player.pause();
    this.results.replaceChildren();
    return this.#playRound();
  }

  async #playRound() {
    const [number, request] = [this.played.length + 1, ++this.#requests];
    /** @type {Round} */
    const round = await post('azart', { seed: this.seed, round: number }, this.signal);
    if (request !== this.#requests) return;
    [this.current, this.seed, this.skip.disabled] = [round, round.seed, false];
    this.status.textContent = t('azart.round', { number, rounds: this.rounds, ...this.#wins() });
    this.seedLine.replaceChildren(
      h('a', { href: `#/azart?seed=${round.seed}&rounds=${this.rounds}` }, t('azart.seed', { seed: round.seed })),
    );
    this.player.load(round.frames);
    this.player.play();
  }

  #finishRound() {
    const round = this.current;
    if (!round) return;
    [this.current, this.skip.disabled] = [null, true];
    this.played.push(round);
    this.player.seek(round.frames.length - 1);
    const verdict = round.winner ? [chip(round.winner), ' ', t(`colour.${round.winner}`)] : t('azart.draw');
    const length = h('span', { class: 'muted' }, t('azart.generations', { count: round.generations }));
    this.results.append(
      h('li', {}, h('span', {}, verdict), h('b', {}, `${round.score.white} : ${round.score.black}`), length),
    );
    if (this.played.length < this.rounds) {
      this.#timer = setTimeout(() => this.#playRound(), PAUSE_BETWEEN_ROUNDS);
      return;
    }
    const wins = this.#wins();
    const lead = wins[this.backed] - wins[this.backed === 'white' ? 'black' : 'white'];
    this.status.textContent = t(['azart.lost', 'azart.drawn', 'azart.won'][Math.sign(lead) + 1], wins);
  }

  #wins() {
    const [white, black] = COLOURS.map((colour) => this.played.filter((round) => round.winner === colour).length);
    return { white, black };
  }

  #drawTug() {
    const { frame } = this.board;
    const side = (/** @type {Colour} */ colour) => {
      const points = population(frame, colour) + (frame.reserve?.[colour] ?? 0);
      const element = h('span', { class: colour, title: t(`colour.${colour}`) }, points);
      element.style.flexGrow = String(points + 1);
      return element;
    };
    this.tug.replaceChildren(...COLOURS.map(side));
  }
}

/**
 * @param {HTMLElement} root
 * @param {import('../app.js').Route} route
 * @param {AbortSignal} signal
 */
export function mount(root, { query }, signal) {
  const match = new Match(signal);
  let backed = COLOURS[0];
  // A seed in the address repeats one match; the next is fresh again.
  let seed = seedOf(query);
  const rounds = h('input', {
    type: 'number',
    min: 1,
    max: MOST_ROUNDS,
    value: query.get('rounds') ?? 2,
    required: true,
  });
  const sides = COLOURS.map((value) => ({ value, label: [chip(value), t(`colour.${value}`)] }));
  const side = segmented(t('azart.back'), sides, backed, (colour) => {
    backed = colour;
  });
  const speeds = Object.entries(SPEEDS).map(([name, value]) => ({ value, label: t(`azart.${name}`) }));
  const speed = segmented(t('azart.speed'), speeds, SPEEDS.brisk, (interval) => {
    match.player.interval = interval;
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    match.start(rounds.valueAsNumber, backed, seed);
    match.board.element.scrollIntoView({ block: 'nearest' });
    seed = undefined;
  };
  const form = h(
    'form',
    { class: 'card stack', onsubmit },
    h('div', { class: 'stake' }, field(t('azart.back'), side), field(t('azart.rounds'), rounds)),
    h('button', { class: 'primary' }, t('azart.start')),
  );
  root.append(
    h(
      'div',
      { class: 'page' },
      h('div', { class: 'intro' }, h('h1', {}, t('azart.title')), h('p', { class: 'muted' }, t('azart.lede')), form),
      h('div', { class: 'table' }, match.board.element, match.player.element),
      h(
        'div',
        { class: 'card stack standing' },
        match.status,
        match.tug,
        match.results,
        h('div', { class: 'row' }, speed, match.skip),
        match.seedLine,
      ),
    ),
  );
}
