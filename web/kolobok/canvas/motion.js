// Smooth motion from thirty views a second: the picture runs about one view behind, between two that it has.

/** @import {View, Walker} from '../types.js' */

export const VIEWS_A_SECOND = 30;
const MOST_VIEWS = 4;
/** How strongly the clock is pulled back to one view behind, when views come early or late. */
const PULL = 0.25;
/** Nobody walks this many cells in a tick. */
const JUMP = 0.9;

export class Motion {
  /** @type {View[]} */
  #views = [];
  #count = 0;
  /** In views. */
  #lag = 0;

  /** The game's own clock, which stands still in a pause. */
  get seconds() {
    return (this.#count - this.#lag) / VIEWS_A_SECOND;
  }

  get hasCaughtUp() {
    return this.#lag === 0;
  }

  /**
   * @param {View} view
   * @param {boolean} follows whether it continues the views before it
   */
  add(view, follows) {
    this.#views = follows ? [...this.#views, view].slice(-MOST_VIEWS) : [view];
    this.#count++;
    this.#lag = Math.min(this.#lag + 1, this.#views.length - 1);
  }

  /** @param {number} seconds */
  advance(seconds) {
    this.#lag = Math.max(0, this.#lag - seconds * VIEWS_A_SECOND * (1 + PULL * (this.#lag - 1)));
  }

  /** @returns {View | null} */
  current() {
    if (!this.#views.length) return null;
    const place = this.#views.length - 1 - this.#lag;
    const [from, to] = [this.#views[Math.floor(place)], this.#views[Math.ceil(place)]];
    const golovans = to.golovans.map((golovan, index) => between(from.golovans[index], golovan, place % 1));
    return { ...to, kolobok: between(from.kolobok, to.kolobok, place % 1), golovans };
  }
}

/**
 * @template {Walker} W
 * @param {W} from
 * @param {W} to
 * @param {number} share
 */
function between(from, to, share) {
  const [across, down] = [to.x - from.x, to.y - from.y];
  if (Math.hypot(across, down) > JUMP) return to;
  return { ...to, x: from.x + across * share, y: from.y + down * share };
}
