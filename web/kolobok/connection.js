// The game's socket: passes on the current game's views, and reconnects by itself.

import { openSocket } from '../common/api.js';
import { t } from '../common/words.js';

/** @import {Direction, View} from './types.js' */
/** @typedef {{opened(): void, lost(reason: string): void, view(view: View): void, error(message: string): void}} Listener */

const FIRST_RETRY_MILLISECONDS = 250;
const LAST_RETRY_MILLISECONDS = 3000;

export class Connection {
  /** @type {import('../common/host.js').Socket | null} */
  #socket = null;
  /** Maze files that await an answer, oldest first. @type {{resolve(name: string): void, reject(error: Error): void}[]} */
  #loads = [];
  /** The last maze accepted, which a new socket has to be given again. @type {ArrayBuffer | null} */
  #maze = null;
  #starts = 0;
  #retryMilliseconds = FIRST_RETRY_MILLISECONDS;
  #timer = 0;
  /** Why the server is turning this socket away, if it has said. */
  #refusal = '';
  #listener;
  #signal;

  /**
   * @param {Listener} listener
   * @param {AbortSignal} signal
   */
  constructor(listener, signal) {
    this.#listener = listener;
    this.#signal = signal;
    signal.addEventListener('abort', () => {
      clearTimeout(this.#timer);
      this.#socket?.close();
    });
    this.#connect();
  }

  get isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /** @param {{autoplay: boolean, own: boolean, seed?: number}} start */
  start(start) {
    this.#starts++;
    this.#tell({ start });
  }

  /** @param {Direction} steer */
  steer(steer) {
    this.#tell({ steer });
  }

  /** @param {boolean} pause */
  pause(pause) {
    this.#tell({ pause });
  }

  /**
   * @param {ArrayBuffer} bytes
   * @returns {Promise<string>} the maze's name
   */
  async load(bytes) {
    if (!this.isOpen) throw new Error(t('shell.unreachable'));
    this.#socket?.send(bytes);
    const name = await new Promise((resolve, reject) => this.#loads.push({ resolve, reject }));
    this.#maze = bytes;
    return name;
  }

  /** @param {object} message */
  #tell(message) {
    if (this.isOpen) this.#socket?.send(JSON.stringify(message));
  }

  #connect() {
    const socket = openSocket('kolobok');
    const options = { signal: this.#signal };
    socket.addEventListener('open', () => this.#greet(), options);
    socket.addEventListener('message', ({ data }) => this.#read(JSON.parse(data)), options);
    socket.addEventListener('close', () => this.#retry(), options);
    this.#socket = socket;
    this.#refusal = '';
  }

  #greet() {
    this.#starts = 0;
    // This maze was accepted once, so only another lost connection can fail it, and that is reported anyway.
    if (this.#maze) this.load(this.#maze).catch(() => {});
    this.#listener.opened();
  }

  /** @param {{view?: View, loaded?: {name: string}, error?: string}} message */
  #read({ view, loaded, error = '' }) {
    if (view) {
      this.#retryMilliseconds = FIRST_RETRY_MILLISECONDS;
      this.#refusal = '';
      if (view.game === this.#starts) this.#listener.view(view);
    } else if (loaded) this.#loads.shift()?.resolve(loaded.name);
    else if (this.#loads.length) this.#loads.shift()?.reject(new Error(error));
    else {
      this.#refusal = error;
      this.#listener.error(error);
    }
  }

  #retry() {
    for (const { reject } of this.#loads.splice(0)) reject(new Error(t('shell.unreachable')));
    this.#listener.lost(this.#refusal || t('kolobok.offline'));
    this.#timer = setTimeout(() => this.#connect(), this.#retryMilliseconds);
    this.#retryMilliseconds = Math.min(this.#retryMilliseconds * 2, LAST_RETRY_MILLISECONDS);
  }
}
