// Requests of which only the latest counts. If it fails, that is said in place, with a button to send it again.

import { post } from './api.js';
import { failure } from './controls.js';
import { h } from './dom.js';

export class LatestRequest {
  /** Empty, unless the latest request has failed. */
  element = h('div', { class: 'request-failure' });
  #number = 0;
  #signal;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#signal = signal;
  }

  /**
   * @param {string} path
   * @param {unknown} body
   * @param {(answer: any, isLatest: () => boolean) => unknown} onAnswer
   * @param {() => unknown} [onFailure]
   */
  async send(path, body, onAnswer, onFailure) {
    this.cancel();
    const number = this.#number;
    const isLatest = () => number === this.#number && !this.#signal.aborted;
    let answer;
    try {
      answer = await post(path, body, this.#signal);
    } catch (error) {
      if (!isLatest()) return;
      this.element.replaceChildren(failure(error, () => this.send(path, body, onAnswer, onFailure)));
      onFailure?.();
      return;
    }
    if (isLatest()) await onAnswer(answer, isLatest);
  }

  /** Neither the answer nor the failure of what was sent is wanted any more. */
  cancel() {
    this.#number++;
    this.element.replaceChildren();
  }
}
