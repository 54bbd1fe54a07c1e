// Which screen is up (title, play, pause or end), and what moves the game from one to another.

import { h, prefersReducedMotion } from '../common/dom.js';
import { load, save } from '../common/store.js';
import { t } from '../common/words.js';
import { Field } from './canvas/field.js';
import { endCard, pauseCard, titleCard } from './cards.js';
import { Connection } from './connection.js';
import { Hud } from './hud.js';
import { banner, news } from './news.js';
import { Notice } from './notice.js';

/** @import {Direction, View} from './types.js' */
/** @typedef {'title' | 'playing' | 'paused' | 'ended'} Screen */

const BEST_KEY = 'kolobok.best';
const storedBest = () => load(BEST_KEY, 0, (score) => Number.isSafeInteger(score) && score >= 0);

export class Game {
  /** @type {Screen} */
  screen = 'title';
  /** The name of the user's maze, while it stands in for the built-in ones. @type {string | null} */
  ownMaze = null;
  /** The latest view of the current game. @type {View | null} */
  view = null;
  isRecord = false;
  hud = new Hud(this);
  notice = new Notice();
  #best = storedBest();
  #isOffline = false;
  /** Play was asked for before the socket had opened. */
  #startsOnOpening = false;
  #cards = h('div', { class: 'cards' });
  #banner = h('p', { class: 'banner', 'aria-hidden': 'true' });
  #speech = h('p', { class: 'unseen', 'aria-live': 'polite' });
  #seed;
  #connection;

  /**
   * @param {number | undefined} seed of every game that a person plays; without it, each is fresh
   * @param {AbortSignal} signal
   */
  constructor(seed, signal) {
    this.#seed = seed;
    this.field = new Field(signal);
    const layers = [this.field.element, this.#banner, this.#cards, this.notice.element, this.#speech];
    this.element = h('div', { class: 'arena' }, layers);
    this.#connection = new Connection(
      {
        opened: () => (this.#startsOnOpening ? this.start() : this.#attract()),
        lost: (reason) => this.#goOffline(reason),
        view: (view) => this.#receive(view),
        error: (message) => this.notice.show(message),
      },
      signal,
    );
    this.hud.showBest(this.#best);
    this.#show('title');
  }

  start() {
    this.#startsOnOpening = !this.#connection.isOpen && !this.#isOffline;
    if (!this.#connection.isOpen) return;
    this.#begin(false);
    this.isRecord = false;
    this.notice.hide();
    this.#show('playing');
  }

  /** @param {Direction} direction */
  steer(direction) {
    if (this.screen === 'playing') this.#connection.steer(direction);
  }

  pause() {
    if (this.screen !== 'playing') return;
    this.#connection.pause(true);
    this.#show('paused');
  }

  resume() {
    if (this.screen !== 'paused') return;
    this.#connection.pause(false);
    this.#show('playing');
  }

  togglePause() {
    if (this.screen === 'paused') this.resume();
    else this.pause();
  }

  /** Does what the card's main button does. */
  proceed() {
    if (this.screen === 'paused') this.resume();
    else if (this.screen !== 'playing') this.start();
  }

  /** A person's game waits for them; the autopilot's goes on once it can be seen again. */
  followVisibility() {
    if (this.screen === 'title') this.#connection.pause(document.hidden || prefersReducedMotion());
    else if (document.hidden) this.pause();
  }

  showTitle() {
    this.#show('title');
    this.#attract();
  }

  /** @param {ArrayBuffer} bytes */
  async useOwnMaze(bytes) {
    this.ownMaze = (await this.#connection.load(bytes)) || t('kolobok.ownMaze');
    this.notice.hide();
    this.showTitle();
  }

  useBuiltInMazes() {
    this.ownMaze = null;
    this.showTitle();
  }

  #attract() {
    this.#begin(true);
    if (document.hidden) this.#connection.pause(true);
  }

  /** @param {boolean} autoplay */
  #begin(autoplay) {
    this.view = null;
    this.#connection.start({ autoplay, own: this.ownMaze !== null, seed: autoplay ? undefined : this.#seed });
  }

  /** @param {string} reason */
  #goOffline(reason) {
    this.#isOffline = true;
    this.#startsOnOpening = false;
    this.notice.show(reason, { dismissible: false });
    this.element.classList.add('offline');
    if (this.screen === 'playing' || this.screen === 'paused') this.#show('title');
  }

  /** @param {View} view */
  #receive(view) {
    if (this.#isOffline) {
      this.#isOffline = false;
      this.notice.hide();
      this.element.classList.remove('offline');
    }
    const previous = this.view;
    const isStill = this.screen === 'title' && prefersReducedMotion();
    if (isStill) this.#connection.pause(true);
    if (isStill && previous) return;
    this.view = view;
    this.field.show(view, previous);
    this.hud.show(view, this.screen === 'title');
    const hasEnded = view.stage === 'lost' || view.stage === 'won';
    if (this.screen === 'title') {
      if (hasEnded) this.#attract();
      return;
    }
    this.#keepBest(view.score);
    const [caption, sentence] = [banner(view), news(view, previous)];
    if (this.#banner.textContent !== caption) this.#banner.textContent = caption;
    if (sentence) this.#speech.textContent = sentence;
    if (hasEnded) this.#show('ended');
  }

  /** @param {number} score */
  #keepBest(score) {
    if (this.ownMaze !== null || score <= this.#best) return;
    // Another tab may have done better in the meantime.
    this.#best = Math.max(score, storedBest());
    this.isRecord = score === this.#best;
    save(BEST_KEY, this.#best);
    this.hud.showBest(this.#best);
  }

  /** @param {Screen} screen */
  #show(screen) {
    this.screen = screen;
    this.element.dataset.screen = screen;
    this.hud.showScreen(screen);
    const card = { title: titleCard, paused: pauseCard, ended: endCard, playing: null }[screen]?.(this);
    this.#cards.replaceChildren(card ?? '');
    // The card takes the focus, not its button: the Space that paused would press that on its way up.
    (card ?? this.field.element).focus({ preventScroll: true });
  }
}
