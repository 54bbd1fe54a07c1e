// One element's session with the engine that all elements share. Answers come in the order of the requests.

import { connectShared } from '../page/engines.js';
import { parseExactly } from './exact-json.js';
import { wordsIn } from './language.js';

/** @import {Request, Scene} from './types.js' */
/** @typedef {{lose(error: Error): void}} Owner it is told if the engine stops or cannot be loaded */

/** An element that a script made and never put in the page is not removed from it either. */
const abandoned = new FinalizationRegistry((/** @type {Connection} */ connection) => connection.close());

/** @param {unknown} error */
export function isCalledOff(error) {
  return error instanceof DOMException && error.name === 'AbortError';
}

export class Connection {
  /** What waits for the socket to open. @type {string[] | null} */
  #unsent = [];
  /** @type {{resolve(scene: Scene): void, reject(error: Error): void}[]} */
  #waiting = [];
  #pixels = new Uint8Array();
  #socket;
  #owner;
  #t;

  /**
   * @param {string} language
   * @param {Owner} owner
   */
  constructor(language, owner) {
    this.#t = wordsIn(language);
    this.#owner = new WeakRef(owner);
    abandoned.register(owner, this, this);
    this.#socket = connectShared('element', language);
    this.#socket.onopen = () => {
      for (const message of this.#unsent ?? []) this.#socket.send(message);
      this.#unsent = null;
    };
    this.#socket.onmessage = ({ data }) => this.#receive(data);
    this.#socket.onclose = () => {
      const error = new Error(this.#t(this.#unsent ? 'element.unloaded' : 'element.stopped'));
      this.#end(error);
      this.#owner.deref()?.lose(error);
    };
  }

  /**
   * @param {Request} request
   * @returns {Promise<Scene>}
   */
  ask(request) {
    const message = JSON.stringify(request);
    return new Promise((resolve, reject) => {
      this.#waiting.push({ resolve, reject });
      if (this.#unsent) this.#unsent.push(message);
      else this.#socket.send(message);
    });
  }

  close() {
    this.#end(this.#calledOff());
    this.#socket.close();
  }

  #calledOff() {
    return new DOMException(this.#t('element.calledOff'), 'AbortError');
  }

  /** @param {string | ArrayBuffer} data */
  #receive(data) {
    if (typeof data !== 'string') {
      this.#pixels = new Uint8Array(data);
      return;
    }
    const answer = parseExactly(data);
    const asker = this.#waiting.shift();
    if (answer.error) asker?.reject(answer.cancelled ? this.#calledOff() : new Error(answer.error));
    else asker?.resolve({ ...answer, pixels: this.#pixels });
  }

  /** @param {Error} error */
  #end(error) {
    abandoned.unregister(this);
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    for (const { reject } of this.#waiting.splice(0)) reject(error);
  }
}
