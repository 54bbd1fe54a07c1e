// Keeps the work safe: a snapshot soon after each change, opened again on every new connection.

import { toast } from '../common/controls.js';
import { HOST } from '../common/host.js';
import { t } from '../common/words.js';
import { Disconnected } from './connection.js';
import { loadSnapshot, saveSnapshot } from './storage.js';

/** @import {Connection} from './connection.js' */
/** @import {Header} from './types.js' */

const FIRST_POSITION = 'white: a23 b124; black: c14 d23';
const AFTER_EDIT_MILLISECONDS = 120;
const DURING_RUN_MILLISECONDS = 3000;
/** A run goes on for this many times as long as its last snapshot took, which on the static site holds it up. */
const RUN_PER_SNAPSHOT = 8;

/** The latest snapshot outlives a visit to another section, even where the browser refuses storage.
 * @type {ArrayBuffer | undefined} */
let latest;
/** The previous visit's last save, which the next must wait for. */
let leaving = Promise.resolve();

export class Keeper {
  /** @type {number | null} */
  #revision = null;
  #changed = false;
  #running = false;
  #timer = 0;
  #failures = 0;
  /** Since a frame last came. */
  #interruptedRestores = 0;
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
    this.#revision = null;
    this.#changed = false;
    latest ??= await loadSnapshot().catch(() => undefined);
    try {
      if (latest) return await this.#reopen(latest);
    } catch (error) {
      if (error instanceof Disconnected) throw error;
      toast(new Error(t('lab.not-restored', { reason: /** @type {Error} */ (error).message })));
    }
    await this.#connection.ask('open', { text: FIRST_POSITION, fresh: true });
  }

  /** A Worker, unlike a server, is lost only through its own work. So a snapshot that has twice ended one is given up.
   * @param {ArrayBuffer} snapshot */
  async #reopen(snapshot) {
    if (HOST === 'site' && this.#interruptedRestores++ >= 2) throw new Error(t('shell.unreachable'));
    await this.#connection.ask('open', { fresh: true }, snapshot);
  }

  /** @param {Header} header */
  notice({ revision, running }) {
    const changed = this.#revision !== null && revision !== this.#revision;
    const stopped = this.#running && !running;
    this.#revision = revision;
    this.#running = running;
    this.#interruptedRestores = 0;
    if (stopped) this.#stopTimer();
    if (changed) this.touch();
    else this.#schedule();
  }

  /** Says that there is something new to save. */
  touch() {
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
    const stopped = ['pause', 'cancel'].map((type) => this.#connection.ask(type));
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
      const { file } = await this.#connection.ask('export', { format: 'snapshot' });
      this.#snapshotMilliseconds = performance.now() - asked;
      latest = file;
      await saveSnapshot(file);
      this.#failures = 0;
      this.#report(!this.#changed);
    } catch (error) {
      this.#changed = true;
      if (error instanceof Disconnected) return;
      // Cancelling a study cancels a snapshot too, so one failure is only a reason to try again.
      if (++this.#failures === 1) this.#schedule();
      if (this.#failures !== 2) return;
      toast(new Error(t('lab.not-saved', { reason: /** @type {Error} */ (error).message })));
    }
  }
}
