// This tab's work on several things of one kind, such as puzzles, the latest first.

import { loadWork, saveWork } from './store.js';

const MOST_RECORDS = 40;

/** @template {object} Work */
export class RecentWork {
  #key;
  #nameOf;
  #fits;
  #most;

  /**
   * @param {string} key
   * @param {(work: Work) => unknown} nameOf what tells one thing from another
   * @param {(stored: any) => boolean} fits whether a record has the right shape; it may throw if not
   * @param {number} [most] how many records are kept
   */
  constructor(key, nameOf, fits, most = MOST_RECORDS) {
    this.#most = most;
    this.#key = key;
    this.#nameOf = nameOf;
    this.#fits = fits;
  }

  /** @returns {Work[]} */
  all() {
    return loadWork(this.#key, [], (records) => records.every(this.#fits));
  }

  /** @param {Work} work */
  save(work) {
    const others = this.all().filter((other) => this.#nameOf(other) !== this.#nameOf(work));
    saveWork(this.#key, [work, ...others].slice(0, this.#most));
  }
}
