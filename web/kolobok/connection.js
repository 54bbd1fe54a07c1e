// The game's socket: passes on the current game's views, and reconnects by itself.

import { openSocket, Unreachable } from '../common/api.js';
import { t } from '../common/words.js';
import { hasEnded } from './news.js';

/** @import {Direction, View} from './types.js' */
/**
 * @typedef {object} Listener
 * @property {() => void} opened
 * @property {(reason: string) => void} lost
 * @property {(view: View) => void} view
 * @property {(reason: string) => void} unplayable a start gave no game
 */

const FIRST_RETRY_MILLISECONDS = 250;
const LAST_RETRY_MILLISECONDS = 3000;
/** A network can fail without closing the socket, while the host plays on. So long without a view gives it up. */
const SILENCE_MILLISECONDS = 3000;

export class Connection {
  /** @type {import('../common/host.js').Socket | null} */
  #socket = null;
  /** Maze files that await an answer, oldest first. @type {{resolve(name: string): void, reject(error: Error): void}[]} */
  #loads = [];
  /** Ends the listening to that socket. */
  #listening = new AbortController();
  #starts = 0;
  #retryMilliseconds = FIRST_RETRY_MILLISECONDS;
  /** For the next try, or for giving up a silent socket. */
  #timer = 0;
  #isPaused = false;
  #hasAnswered = false;
  /** Why the server is turning this socket away, if it has said. */
  #refusal = '';
  #listener;

  /**
   * @param {Listener} listener
   * @param {AbortSignal} signal
   */
  constructor(listener, signal) {
    this.#listener = listener;
    signal.addEventListener('abort', () => this.#close());
    this.#connect();
  }

  get isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /** @param {{autoplay: boolean, own: boolean, seed?: number, steering?: string}} start */
  start(start) {
    if (!this.isOpen) return;
    this.#starts++;
    this.#isPaused = start.steering !== undefined;
    this.#expectView(false);
    this.#tell({ start });
  }

  /** @param {Direction} steer */
  steer(steer) {
    this.#tell({ steer });
  }

  /** @param {boolean} pause */
  pause(pause) {
    if (!this.isOpen || pause === this.#isPaused) return;
    this.#isPaused = pause;
    this.#expectView(!pause);
    this.#tell({ pause });
  }

  /**
   * @param {ArrayBuffer} bytes
   * @returns {Promise<string>} the maze's name
   */
  async load(bytes) {
    if (!this.isOpen) throw new Unreachable();
    this.#socket?.send(bytes);
    return new Promise((resolve, reject) => this.#loads.push({ resolve, reject }));
  }

  /** @param {object} message */
  #tell(message) {
    if (this.isOpen) this.#socket?.send(JSON.stringify(message));
  }

  #connect() {
    const socket = openSocket('kolobok');
    this.#listening = new AbortController();
    const options = { signal: this.#listening.signal };
    socket.addEventListener('open', () => this.#listener.opened(), options);
    socket.addEventListener('message', ({ data }) => this.#read(JSON.parse(data)), options);
    socket.addEventListener('close', () => this.#retry(), options);
    this.#socket = socket;
    this.#starts = 0;
    this.#hasAnswered = false;
    this.#refusal = '';
  }

  /** @param {{view?: View, loaded?: {name: string}, unplayable?: string, error?: string}} message */
  #read({ view, loaded, unplayable, error = '' }) {
    if (view) {
      this.#retryMilliseconds = FIRST_RETRY_MILLISECONDS;
      this.#hasAnswered = true;
      if (view.game !== this.#starts) return;
      this.#expectView(!this.#isPaused && !hasEnded(view));
      this.#listener.view(view);
    } else if (loaded) this.#loads.shift()?.resolve(loaded.name);
    else if (unplayable) this.#listener.unplayable(unplayable);
    else {
      this.#refusal = error;
      this.#loads.shift()?.reject(new Error(error));
    }
  }

  /** @param {boolean} isExpected */
  #expectView(isExpected) {
    clearTimeout(this.#timer);
    if (isExpected) this.#timer = setTimeout(() => this.#retry(), SILENCE_MILLISECONDS);
  }

  #close() {
    clearTimeout(this.#timer);
    this.#listening.abort();
    this.#socket?.close();
  }

  #retry() {
    this.#close();
    for (const { reject } of this.#loads.splice(0)) reject(new Unreachable());
    this.#listener.lost((!this.#hasAnswered && this.#refusal) || t('kolobok.offline'));
    this.#timer = setTimeout(() => this.#connect(), this.#retryMilliseconds);
    this.#retryMilliseconds = Math.min(this.#retryMilliseconds * 2, LAST_RETRY_MILLISECONDS);
  }
}
