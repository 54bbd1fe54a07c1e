// Keeps the work safe: a snapshot soon after each change, and a journal until then. Every new connection gets both.

import { toast } from '../common/controls.js';
import { HOST } from '../common/host.js';
import { t } from '../common/words.js';
import { Disconnected } from './connection.js';
import { journal } from './journal.js';
import { freshNumber } from './serial.js';
import { loadSnapshot, saveSnapshot } from './storage.js';

/** @import {Connection} from './connection.js' */
/** @import {Header, Present} from './types.js' */

const FIRST_POSITION = 'white: a23 b124; black: c14 d23';
const AFTER_EDIT_MILLISECONDS = 120;
const DURING_RUN_MILLISECONDS = 3000;
/** A run goes on for this many times as long as its last snapshot took, which on the static site holds it up. */
const RUN_PER_SNAPSHOT = 8;
/** A snapshot or a journal that has ended so many sessions in a row is given up. */
const MOST_TRIES = 2;

/** The latest snapshot outlives a visit to another section, even where the browser refuses storage.
 * @type {import('./storage.js').Kept | undefined} */
let latest;
/** The previous visit's last save, which the next must wait for. */
let leaving = Promise.resolve();

export class Keeper {
  #revision = 0;
  #changed = false;
  #running = false;
  #timer = 0;
  #failures = 0;
  /** How often each has been begun since a frame last came. */
  #tries = { opening: 0, replaying: 0 };
  #snapshotMilliseconds = 0;
  /** @type {Promise<void> | null} */
  #saving = null;
  #connection;
  #report;

  /** @param {Connection} connection @param {(saved: boolean) => void} report */
  constructor(connection, report) {
    this.#connection = connection;
    this.#report = report;
  }

  /** Puts the kept work, or the first position, into a new session. */
  async restore() {
    await leaving;
    latest ??= await loadSnapshot().catch(() => undefined);
    journal.forgetBefore(latest?.number ?? 0);
    try {
      // A Worker, unlike a server, is lost only through its own work.
      if (HOST === 'site' && ++this.#tries.opening > MOST_TRIES + this.#tries.replaying)
        throw new Error(t('shell.unreachable'));
      await this.#open(latest?.snapshot);
    } catch (error) {
      if (error instanceof Disconnected) throw error;
      toast(new Error(t('lab.not-restored', { reason: /** @type {Error} */ (error).message })));
      journal.forgetBefore(Number.POSITIVE_INFINITY);
      await this.#open(undefined);
    }
    if (++this.#tries.replaying > MOST_TRIES) journal.forgetBefore(Number.POSITIVE_INFINITY);
    if (await journal.replay(this.#connection)) this.#touch();
    /** @type {{present: Present}} */
    const { present } = await this.#connection.ask('locate');
    this.#revision = present.revision;
    return present;
  }

  /** @param {ArrayBuffer | undefined} snapshot */
  #open(snapshot) {
    return this.#connection.ask('open', { fresh: true, text: snapshot ? undefined : FIRST_POSITION }, snapshot);
  }

  /**
   * Follows a request that has just been sent.
   * @param {Promise<{present?: Present}>} answer
   * @param {Parameters<Connection['ask']>} request
   */
  async follow(answer, ...request) {
    const entry = journal.add(...request);
    if (entry) this.#touch();
    try {
      const { present } = await answer;
      if (entry) entry.generation = present?.from;
      if (present) this.#reach(present);
    } catch (error) {
      // An edit that was lost with a server is made when that is back. One lost with a Worker is what ended it.
      if (!(error instanceof Disconnected && HOST === 'server')) journal.remove(entry);
    }
  }

  /** @param {Header} header */
  notice(header) {
    if (this.#running && !header.running) this.#stopTimer();
    this.#running = header.running;
    this.#tries = { opening: 0, replaying: 0 };
    this.#reach(header);
    this.#schedule();
  }

  /** A frame can be older than an answer that came before it. @param {Header | Present} state */
  #reach({ revision, generation }) {
    if (revision <= this.#revision) return;
    this.#revision = revision;
    journal.reach(generation);
    this.#touch();
  }

  #touch() {
    this.#changed = true;
    this.#report(false);
    this.#schedule();
  }

  /** Saves at once whatever has not been saved. */
  async flush() {
    while (this.#saving) await this.#saving;
    this.#stopTimer();
    if (!this.#changed) return;
    this.#saving = this.#save();
    await this.#saving;
    this.#saving = null;
  }

  /** Saves, then closes the connection. */
  leave() {
    const stopped = ['pause', 'cancel'].map((type) => this.follow(this.#connection.ask(type), type));
    leaving = Promise.allSettled(stopped)
      .then(() => this.flush())
      .then(() => this.#connection.close());
  }

  #schedule() {
    const delay = this.#running
      ? Math.max(DURING_RUN_MILLISECONDS, RUN_PER_SNAPSHOT * this.#snapshotMilliseconds)
      : Math.max(AFTER_EDIT_MILLISECONDS, this.#snapshotMilliseconds);
    if (this.#changed) this.#timer ||= setTimeout(() => this.flush(), delay);
  }

  #stopTimer() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  async #save() {
    this.#changed = false;
    try {
      const asked = performance.now();
      const number = freshNumber();
      const { file } = await this.#connection.ask('snapshot', { with_undo: true });
      this.#snapshotMilliseconds = performance.now() - asked;
      latest = { snapshot: file, number };
      await saveSnapshot(latest);
      journal.forgetBefore(number);
      this.#failures = 0;
      this.#report(!this.#changed);
    } catch (error) {
      this.#changed = true;
      if (error instanceof Disconnected) return;
      // Studies can take all the room for questions for a while, so one failure is only a reason to try again.
      if (++this.#failures === 1) this.#schedule();
      if (this.#failures !== 2) return;
      toast(new Error(t('lab.not-saved', { reason: /** @type {Error} */ (error).message })));
    }
  }
}
