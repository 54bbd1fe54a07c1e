// Play, pause, step and scrub through a list of frames on a small board.

import { iconButton } from './controls.js';
import { h, prefersReducedMotion } from './dom.js';
import { REPEATS } from './gestures.js';
import { icon } from './icons.js';
import { t } from './words.js';

/** @import {Frame} from './board.js' */
/** @typedef {{index: number, isPlaying: boolean}} Playback the frame shown, and whether the next will follow */
/**
 * @typedef {object} PlayerOptions
 * @property {AbortSignal} signal stops it for good
 * @property {number} [interval] milliseconds a generation; from 400 up, one with reflections takes twice as long
 * @property {boolean} [loop] whether the last frame is the first again
 * @property {(playback: Playback) => unknown} [onPlayback] it has changed; the signal's stop is not reported
 */

/** @type {Playback} */
export const FROM_START = { index: 0, isPlaying: true };

/** @param {any} stored */
export function isPlayback(stored) {
  return Number.isInteger(stored.index) && stored.index >= 0 && typeof stored.isPlaying === 'boolean';
}

/** @template [Shown=Frame] */
export class Player {
  /** @type {Shown[]} */
  frames = [];
  index = 0;
  isPlaying = false;
  #timer = 0;
  #toggle = iconButton('play', t('player.play'), () => (this.isPlaying ? this.pause() : this.play()), {
    class: 'primary square',
  });
  #slider = h('input', { type: 'range', min: 0, value: 0, 'aria-label': t('player.generation') });
  #number = h('span', { class: 'generation', title: t('player.generation') });
  #board;
  #options;

  /**
   * @param {{show(frame: Shown, milliseconds: number): unknown}} board
   * @param {PlayerOptions} options
   */
  constructor(board, options) {
    this.#board = board;
    this.#options = options;
    this.interval = options.interval ?? 600;
    this.#slider.addEventListener('input', () => this.seek(this.#slider.valueAsNumber));
    this.element = h(
      'div',
      { class: 'player' },
      this.#toggle,
      iconButton('previous', t('player.previous'), () => this.seek(this.index - 1), REPEATS),
      iconButton('next', t('player.next'), () => this.seek(this.index + 1), REPEATS),
      this.#slider,
      this.#number,
    );
    options.signal.addEventListener('abort', () => this.pause());
  }

  get isAtEnd() {
    return this.index === this.frames.length - 1;
  }

  get isDragged() {
    return this.#slider.matches(':active');
  }

  /**
   * @param {Shown[]} frames
   * @param {Playback} [playback] by default, paused on the first frame
   */
  load(frames, playback) {
    this.pause();
    this.frames = frames;
    this.#slider.max = String(frames.length - 1);
    this.#show(Math.min(playback?.index ?? 0, frames.length - 1));
    if (playback?.isPlaying && !this.isAtEnd) this.autoplay();
  }

  /**
   * Pauses on a frame.
   * @param {number} index
   */
  seek(index) {
    this.pause();
    if (this.frames[index]) this.#show(index);
  }

  play() {
    if (this.#options.signal.aborted || this.frames.length < 2) return;
    if (this.isAtEnd) this.#show(0);
    this.#setPlaying(true);
    this.#timer = setTimeout(() => this.#tick(), Math.min(this.interval, 400));
  }

  /** Plays, unless the user has asked for less motion. */
  autoplay() {
    if (!prefersReducedMotion()) this.play();
  }

  pause() {
    this.#setPlaying(false);
  }

  #tick() {
    if (this.isAtEnd && !this.#options.loop) {
      this.pause();
      return;
    }
    if (this.isAtEnd) this.#show(0);
    const duration = this.#show(this.index + 1);
    if (this.isPlaying) this.#timer = setTimeout(() => this.#tick(), duration);
  }

  /** @param {number} index */
  #show(index) {
    const frame = /** @type {Shown & Partial<Frame>} */ (this.frames[index]);
    const duration = this.interval * (this.interval >= 400 && frame.reflections?.length ? 2 : 1);
    this.#board.show(frame, index === this.index + 1 && duration >= 100 ? duration : 0);
    this.index = index;
    this.#slider.value = String(index);
    this.#number.textContent = String(frame.generation ?? index);
    this.#report();
    return duration;
  }

  /** @param {boolean} isPlaying */
  #setPlaying(isPlaying) {
    clearTimeout(this.#timer);
    this.isPlaying = isPlaying;
    const name = isPlaying ? 'pause' : 'play';
    this.#toggle.replaceChildren(icon(name));
    this.#toggle.title = t(`player.${name}`);
    this.#toggle.setAttribute('aria-label', this.#toggle.title);
    this.#report();
  }

  #report() {
    if (!this.#options.signal.aborted) this.#options.onPlayback?.({ index: this.index, isPlaying: this.isPlaying });
  }
}
