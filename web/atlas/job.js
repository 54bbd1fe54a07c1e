// One census or search. It goes on, and keeps its results, while the user looks at one in the Lab.

import { openSocket } from '../common/api.js';
import { t } from '../common/words.js';

/**
 * @typedef {object} Card
 * @property {string} key
 * @property {{en: string, ru: string} | null} name
 * @property {string | null} code
 * @property {string} kind
 * @property {number} period
 * @property {string | null} role
 * @property {number} population
 * @property {import('../common/thumbnails.js').Film} film
 * @property {string} pattern
 * @property {string | null} soup
 */

/**
 * @typedef {object} Summary
 * @property {number} soups
 * @property {number} objects
 * @property {{name: string, value: number, soup: string}[]} records
 * @property {{json: string, csv: string} | null} files
 */

/** @typedef {Card & {count: number | null}} Result */
/** @typedef {Record<string, string | number | boolean | null>} Settings */

/** Fires `change` whenever there is news. */
export class Job extends EventTarget {
  /** @type {Settings | null} those of the latest run */
  settings = null;
  /** @type {Result[]} */
  results = [];
  /** @type {Summary | null} */
  census = null;
  /** @type {'complete' | 'stopped' | 'out-of-time' | 'full' | null} */
  ending = null;
  error = '';
  seconds = 0;
  isRunning = false;
  isStopping = false;
  /** @type {import('../common/host.js').Socket | null} */
  #socket = null;
  #kind;

  /** @param {'census' | 'search'} kind */
  constructor(kind) {
    super();
    this.#kind = kind;
  }

  /** @param {Settings} settings */
  start(settings) {
    const socket = openSocket('discovery');
    const started = performance.now();
    this.#socket = socket;
    socket.onopen = () => {
      socket.send(JSON.stringify({ [this.#kind]: settings }));
      if (this.isStopping) this.stop();
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data), (performance.now() - started) / 1000);
    socket.onclose = () => {
      if (this.#socket === socket && this.isRunning) this.#change({ isRunning: false, error: t('shell.unreachable') });
    };
    const fresh = { results: [], census: null, ending: null, error: '', seconds: 0, isStopping: false };
    this.#change({ ...fresh, settings, isRunning: true });
  }

  /** A census answers with what it has. A search has already sent it, and a Worker would not hear it being asked. */
  stop() {
    if (this.#kind === 'search') {
      this.#change({ ending: 'stopped', isRunning: false });
      return this.#socket?.close();
    }
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send('stop');
    this.#change({ isStopping: true });
  }

  /**
   * A report brings only the cards that the one before did not have.
   * @param {{error?: string, cards: Card[], results: Result[], census: Summary | null, ending: Job['ending']}} report
   * @param {number} seconds
   */
  #receive({ error, cards, results, census, ending }, seconds) {
    if (error) return this.#change({ error, isRunning: false });
    const known = new Map([...this.results, ...cards].map((card) => [card.key, card]));
    const whole = results.map((result) => ({ ...known.get(result.key), ...result }));
    this.#change({ results: whole, census, ending, seconds, isRunning: !ending });
  }

  /** @param {Partial<Job>} change */
  #change(change) {
    Object.assign(this, change);
    this.dispatchEvent(new Event('change'));
  }
}
