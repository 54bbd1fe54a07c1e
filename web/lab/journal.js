// The edits that no stored snapshot holds yet. A snapshot takes time to make, and a page that is closing has none,
// so these are stored as they were asked for, and made again in the next session.

import { Disconnected } from './connection.js';
import { freshNumber } from './serial.js';
import { keep, recall } from './settings.js';

/** @import {Connection} from './connection.js' */

/**
 * @typedef {object} Entry
 * @property {number} number entries and snapshots are numbered in one order
 * @property {string} [generation] where the timeline stood, once the answer has said so
 * @property {string} [type] the request's; an entry without one only goes to its generation
 * @property {{text?: string}} [fields]
 * @property {ArrayBuffer} [file] it does not outlast the page
 */

const EDITS = ['open', 'board', 'paint', 'sow', 'stamp', 'paste', 'change', 'undo', 'redo'];

class Journal {
  /** @type {Entry[]} */
  #entries = recall('edits', [], (entries) =>
    entries.every((/** @type {Entry} */ { number, type }) => number > 0 && (!type || EDITS.includes(type))),
  );

  constructor() {
    keep('edits', () => this.#entries.map(({ file: _, ...entry }) => entry));
  }

  /**
   * Notes a request as it is sent, if it is an edit.
   * @param {string} type @param {object} [fields] @param {ArrayBuffer} [file]
   */
  add(type, fields, file) {
    if (!EDITS.includes(type)) return undefined;
    /** @type {Entry} */
    const entry = { number: freshNumber(), type, fields, file };
    this.#entries.push(entry);
    return entry;
  }

  /** @param {Entry | undefined} entry */
  remove(entry) {
    this.#entries = this.#entries.filter((each) => each !== entry);
  }

  /** Notes where the timeline stands. An edit that is still unanswered will say so better. @param {string} generation */
  reach(generation) {
    const last = this.#entries.at(-1);
    if (last && !last.generation) return;
    if (last && !last.type) this.#entries.pop();
    this.#entries.push({ number: freshNumber(), generation });
  }

  /** @param {number} number that of a snapshot, which holds all that came before it */
  forgetBefore(number) {
    this.#entries = this.#entries.filter((entry) => entry.number > number);
  }

  /**
   * Makes the edits again, up to the first that cannot be made: those after it were meant for another position.
   * @param {Connection} connection
   */
  async replay(connection) {
    for (const [index, entry] of this.#entries.entries()) {
      const { generation, type, fields, file } = entry;
      try {
        if (type === 'open' && fields?.text === undefined && !file) throw new Error('the file is gone');
        if (generation) await connection.ask('seek', { generation });
        if (type) entry.generation = (await connection.ask(type, fields, file)).present.from;
      } catch (error) {
        if (error instanceof Disconnected) throw error;
        this.#entries.length = index;
      }
    }
    return this.#entries.length > 0;
  }
}

export const journal = new Journal();
