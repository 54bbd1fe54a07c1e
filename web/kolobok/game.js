// Which screen is up (title, play, pause or end), and what moves the game from one to another.

import { h, prefersReducedMotion } from '../common/dom.js';
import { load, save } from '../common/store.js';
import { t } from '../common/words.js';
import { Field } from './canvas/field.js';
import { endCard, pauseCard, titleCard } from './cards.js';
import { Connection } from './connection.js';
import { Hud } from './hud.js';
import { loadGame, loadMaze, Recording, saveGame, saveMaze } from './kept.js';
import { banner, hasEnded, news } from './news.js';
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
  /** Of the person's game, on every screen but the title. */
  recording = loadGame();
  isOffline = false;
  hud = new Hud(this);
  notice = new Notice();
  #best = storedBest();
  #mazeFile = loadMaze();
  #cards = h('div', { class: 'cards' });
  #banner = h('p', { class: 'banner', 'aria-hidden': 'true' });
  #speech = h('p', { class: 'unseen', 'aria-live': 'polite' });
  #connection;

  /**
   * @param {number | undefined} seed of every game that a person plays; without it, each is fresh
   * @param {AbortSignal} signal
   */
  constructor(seed, signal) {
    this.seed = seed;
    if (this.#mazeFile) this.ownMaze = t('kolobok.ownMaze');
    this.field = new Field(signal);
    const layers = [this.field.element, this.#banner, this.#cards, this.notice.element, this.#speech];
    this.element = h('div', { class: 'arena' }, layers);
    this.#connection = new Connection(
      {
        opened: () => this.#greet(),
        lost: (reason) => this.#goOffline(reason),
        view: (view) => this.#receive(view),
        unplayable: (reason) => this.#abandon(reason),
      },
      signal,
    );
    this.hud.showBest(this.#best);
    // A game that is over does not stand in the way of a link to another.
    if (this.recording?.isOver && seed !== undefined && seed !== this.recording.seed) this.recording = null;
    this.#show(this.recording ? 'paused' : 'title');
    // Its end card needs the view, which is yet to come.
    if (this.recording?.isOver) this.#cards.replaceChildren();
  }

  start() {
    if (this.isOffline) return;
    this.recording = new Recording();
    this.notice.hide();
    this.#show('playing');
    this.#begin();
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
    if (this.screen !== 'paused' || this.isOffline) return;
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
    this.recording = null;
    this.#show('title');
    this.#begin();
  }

  /** @param {ArrayBuffer} bytes */
  async useOwnMaze(bytes) {
    this.ownMaze = (await this.#connection.load(bytes)) || t('kolobok.ownMaze');
    this.#setMazeFile(bytes);
    this.notice.hide();
    this.showTitle();
  }

  useBuiltInMazes() {
    this.#setMazeFile(null);
    this.showTitle();
  }

  /** @param {ArrayBuffer | null} file */
  #setMazeFile(file) {
    this.#mazeFile = file;
    if (!file) this.ownMaze = null;
    saveMaze(file);
  }

  /** A new socket knows nothing of the maze or the game. */
  #greet() {
    const rename = (/** @type {string} */ name) => {
      if (!name || !this.#mazeFile) return;
      this.ownMaze = name;
      if (this.screen === 'title') this.#show('title');
    };
    // If this fails, so does the start, which is reported.
    if (this.#mazeFile) this.#connection.load(this.#mazeFile).then(rename, () => {});
    this.#begin();
  }

  /** Has the host play the person's game from where it stands, or else the autopilot's. */
  #begin() {
    const [own, { recording }] = [this.#mazeFile !== null, this];
    this.view = null;
    if (!recording) this.#connection.start({ autoplay: true, own });
    else if (recording.seed === undefined) this.#connection.start({ autoplay: false, own, seed: this.seed });
    else this.#connection.start({ autoplay: false, own, seed: recording.seed, steering: recording.steering });
    this.#connection.pause(recording ? this.screen !== 'playing' : document.hidden);
  }

  /** @param {string} reason */
  #abandon(reason) {
    // The autopilot's game can fail only for its maze.
    if (!this.recording) this.#setMazeFile(null);
    this.#setOffline(false);
    this.showTitle();
    this.notice.show(t('kolobok.unplayable', { reason }));
  }

  /** @param {string} reason */
  #goOffline(reason) {
    this.notice.show(reason, { dismissible: false });
    if (this.isOffline) return;
    this.#setOffline(true);
    this.pause();
  }

  /** @param {boolean} isOffline */
  #setOffline(isOffline) {
    this.isOffline = isOffline;
    this.element.classList.toggle('offline', isOffline);
    if (!isOffline) this.notice.hide();
  }

  /** @param {View} view */
  #receive(view) {
    if (this.isOffline) this.#setOffline(false);
    const previous = this.view;
    const isStill = this.screen === 'title' && prefersReducedMotion();
    if (isStill) this.#connection.pause(true);
    if (isStill && previous) return;
    this.view = view;
    this.field.show(view, previous);
    this.hud.show(view, this.screen === 'title');
    if (!this.recording) {
      if (hasEnded(view)) this.#begin();
      return;
    }
    this.recording.add(view, previous);
    this.#keepBest(view.score, this.recording);
    const [caption, sentence] = [banner(view), news(view, previous)];
    if (this.#banner.textContent !== caption) this.#banner.textContent = caption;
    if (sentence) this.#speech.textContent = sentence;
    if (hasEnded(view)) this.#show('ended');
    // Views that were on their way when the game was paused.
    else if (this.screen === 'paused') saveGame(this.recording);
  }

  /** @param {number} score @param {Recording} recording */
  #keepBest(score, recording) {
    if (this.ownMaze !== null || score <= this.#best) return;
    // Another tab may have done better in the meantime.
    this.#best = Math.max(score, storedBest());
    recording.isRecord = score === this.#best;
    save(BEST_KEY, this.#best);
    this.hud.showBest(this.#best);
  }

  /** @param {Screen} screen */
  #show(screen) {
    this.screen = screen;
    saveGame(this.recording);
    this.element.dataset.screen = screen;
    this.hud.showScreen(screen);
    const card = { title: titleCard, paused: pauseCard, ended: endCard, playing: null }[screen]?.(this);
    this.#cards.replaceChildren(card ?? '');
    // The card takes the focus, not its button: the Space that paused would press that on its way up.
    (card ?? this.field.element).focus({ preventScroll: true });
  }
}
