// The Lab's socket: pairs requests with answers, decodes frames, and reconnects by itself.

import { openSocket } from '../common/api.js';
import { t } from '../common/words.js';

/** @import {Frame} from './types.js' */

const FRAME = 1;
const FILE = 2;
const FIRST_RETRY_MILLISECONDS = 250;
const LAST_RETRY_MILLISECONDS = 3000;

/** A request that the server never answered. */
export class Disconnected extends Error {}

export class Connection {
  /** @type {import('../common/host.js').Socket | null} */
  #socket = null;
  /** @type {Map<number, {resolve: (answer: any) => void, reject: (error: Error) => void}>} */
  #waiting = new Map();
  /** An export's answer, held until its file arrives. @type {{id: number} | null} */
  #announced = null;
  #lastId = 0;
  #retryMilliseconds = FIRST_RETRY_MILLISECONDS;
  #closed = false;
  /** Why the server is turning this connection away, if it has said. */
  #refusal = '';
  #listener;

  /** @param {{opened(): void, lost(reason: string): void, frame(frame: Frame): void}} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /** @param {import('../common/host.js').Needs} [needs] */
  connect(needs) {
    if (this.#closed) return;
    const socket = openSocket('lab', needs);
    this.#refusal = '';

    socket.onopen = () => this.#listener.opened();
    socket.onmessage = ({ data }) => {
      if (typeof data === 'string') this.#readAnswer(JSON.parse(data));
      else this.#readBinary(data);
    };
    socket.onclose = () => this.#retry();
    this.#socket = socket;
  }

  close() {
    this.#closed = true;
    this.#socket?.close();
  }

  /** Sends a message that has no answer. @param {object} message */
  tell(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /**
   * Resolves to the answer, which for an export also has the `file`.
   * @param {string} type
   * @param {object} [fields]
   * @param {ArrayBuffer} [file]
   * @returns {Promise<any>}
   */
  ask(type, fields = {}, file = undefined) {
    return new Promise((resolve, reject) => {
      if (this.#socket?.readyState !== WebSocket.OPEN) throw new Disconnected(t('lab.offline'));
      const id = ++this.#lastId;
      this.#waiting.set(id, { resolve, reject });
      this.tell({ id, type, ...fields });
      if (file) this.#socket.send(file);
    });
  }

  /** @param {{id: number, type: string, error?: string, bytes?: number, file?: ArrayBuffer}} answer */
  #readAnswer(answer) {
    if (answer.bytes !== undefined && !answer.file) {
      this.#announced = answer;
      return;
    }
    if (answer.id === null) this.#refusal = answer.error ?? '';
    const request = this.#waiting.get(answer.id);
    this.#waiting.delete(answer.id);
    if (answer.type === 'done') request?.resolve(answer);
    else request?.reject(new Error(answer.error));
  }

  /** @param {ArrayBuffer} data */
  #readBinary(data) {
    const bytes = new DataView(data);
    if (bytes.getUint8(0) === FRAME) {
      this.#retryMilliseconds = FIRST_RETRY_MILLISECONDS;
      const length = bytes.getUint32(1, true);
      const header = JSON.parse(new TextDecoder().decode(new Uint8Array(data, 5, length)));
      this.#listener.frame({ header, cells: new Uint8Array(data, 5 + length) });
    } else if (bytes.getUint8(0) === FILE && this.#announced) {
      this.#readAnswer({ ...this.#announced, type: 'done', file: data.slice(1) });
      this.#announced = null;
    }
  }

  #retry() {
    for (const request of this.#waiting.values()) request.reject(new Disconnected(t('lab.offline')));
    this.#waiting.clear();
    this.#announced = null;
    if (this.#closed) return;
    this.#listener.lost(this.#refusal || t('lab.reconnecting'));
    setTimeout(() => this.connect(), this.#retryMilliseconds);
    this.#retryMilliseconds = Math.min(this.#retryMilliseconds * 2, LAST_RETRY_MILLISECONDS);
  }
}
