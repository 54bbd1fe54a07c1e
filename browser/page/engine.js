// One Worker, with its requests and sessions. Once it has stopped or failed, it stays so.

import { loadProgram } from './programs.js';
import { WorkerSocket } from './socket.js';

/** @import {Outcome} from '../../web/common/host.js' */
/** @import {Cause, News, Order, StoredGame} from './messages.js' */
/** @typedef {{failed?(cause: Cause): void, game?(game: StoredGame): void}} Listener */

export class Engine {
  isStopped = false;
  /** @type {Map<number, WorkerSocket>} */
  #sockets = new Map();
  /** @type {Map<number, {resolve(outcome: Outcome): void, reject(error: unknown): void}>} */
  #requests = new Map();
  #lastId = 0;
  /** @type {Promise<Worker | void>} */
  #worker;
  #listener;

  /** @param {import('./programs.js').Edition} edition @param {Listener} [listener] */
  constructor(edition, listener = {}) {
    this.#listener = listener;
    this.#worker = loadProgram(edition)
      .then(
        (program) => this.#start(program),
        () => this.#fail('download'),
      )
      .catch(() => this.#fail('fault'));
  }

  /** @param {Order} order */
  tell(order) {
    this.#worker.then((worker) => this.isStopped || worker?.postMessage(order));
  }

  /**
   * @param {string} path
   * @param {string | undefined} body
   * @param {string} language
   * @param {AbortSignal} [signal]
   * @returns {Promise<Outcome>}
   */
  request(path, body, language, signal) {
    const id = ++this.#lastId;
    const abandon = () => {
      this.tell({ type: 'close', id });
      this.#requests.get(id)?.reject(signal?.reason);
    };
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      signal?.addEventListener('abort', abandon);
      this.#requests.set(id, { resolve, reject });
      this.tell({ type: 'request', id, path, body, language });
    }).finally(() => {
      signal?.removeEventListener('abort', abandon);
      this.#requests.delete(id);
    });
  }

  /** @param {string} path @param {string} language */
  connect(path, language) {
    const id = ++this.#lastId;
    const socket = new WorkerSocket({
      send: (data) => this.tell({ type: 'packet', id, data }),
      close: () => {
        this.#sockets.delete(id);
        this.tell({ type: 'close', id });
      },
    });
    this.#sockets.set(id, socket);
    this.tell({ type: 'open', id, path, language });
    return socket;
  }

  /** Ends whatever it is doing at once, and gives back its memory. */
  stop() {
    this.isStopped = true;
    this.#worker.then((worker) => worker?.terminate());
    for (const socket of this.#sockets.values()) socket.close();
    for (const { reject } of this.#requests.values()) reject(new Error('the engine has stopped'));
  }

  /** @param {import('./programs.js').Program} program */
  #start({ worker: address, module }) {
    if (this.isStopped) return;
    const worker = new Worker(address);
    worker.onmessage = ({ data }) => this.isStopped || this.#hear(data);
    worker.onerror = () => this.#fail('fault');
    worker.postMessage(/** @type {Order} */ ({ type: 'start', module }));
    return worker;
  }

  /** @param {News} news */
  #hear(news) {
    switch (news.type) {
      case 'answer':
        return this.#requests.get(news.id)?.resolve({ ok: news.ok, answer: JSON.parse(news.json) });
      case 'opened':
        return this.#sockets.get(news.id)?.opened();
      case 'packet':
        return this.#sockets.get(news.id)?.received(news.data);
      case 'closed':
        return this.#sockets.get(news.id)?.close();
      case 'game':
        return this.#listener.game?.(news.game);
      case 'failed':
        return this.#fail(news.cause);
    }
  }

  /** @param {Cause} cause */
  #fail(cause) {
    if (this.isStopped) return;
    this.stop();
    this.#listener.failed?.(cause);
  }
}

/** An engine that is made when it is first wanted, and again after it has stopped. @param {() => Engine} make */
export function renewed(make) {
  /** @type {Engine | undefined} */
  let engine;
  return () => {
    if (!engine || engine.isStopped) engine = make();
    return engine;
  };
}
