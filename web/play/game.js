// One game as this browser sees it: the server's latest view, the position being looked at, and the connection.

import { openSocket, post, Unreachable } from '../common/api.js';
import { toast } from '../common/controls.js';

import { enter, keepSeat, remember, tokenOf } from './recent.js';

/** @import {Judgement, View} from './types.js' */

export const GENERATION_MILLISECONDS = 600;
const RETRY_MILLISECONDS = 1000;

export class Game {
  /** The index in `view.plies` of the position on the board. */
  shown;
  flipped = false;
  /** Undefined until the first attempt to connect has ended. @type {boolean | undefined} */
  connected;
  /** Why the server will not let us watch. @type {string | null} */
  refusal = null;
  /** A move that the server has not yet acknowledged. @type {{move: string, ply: number} | null} */
  pending = null;
  /** A hint, or the review's better move, for the position shown. @type {string | null} */
  advice = null;
  /** @type {Judgement[] | null} */
  judgements = null;
  receivedAt = performance.now();
  /** @type {(() => void)[]} */
  #watchers = [];
  /** @type {import('../common/host.js').Socket | undefined} */
  #socket;
  #following = true;
  #animation = 0;

  /** @param {View} view @param {AbortSignal} signal */
  constructor(view, signal) {
    this.view = view;
    this.signal = signal;
    this.token = tokenOf(view.id);
    this.shown = this.last;
    signal.addEventListener('abort', () => this.#socket?.close());
  }

  get last() {
    return this.view.plies.length - 1;
  }

  get isLive() {
    return !this.view.outcome && !this.view.waiting;
  }

  get canMove() {
    return this.isLive && this.view.seats.includes(this.view.turn) && this.shown === this.last && !this.pending;
  }

  /** Whether the user has stepped back from the latest position. */
  get isBrowsing() {
    return !this.#following;
  }

  /** @param {() => void} draw called after every change */
  watch(draw) {
    this.#watchers.push(draw);
  }

  changed() {
    if (!this.signal.aborted) for (const draw of this.#watchers) draw();
  }

  /** @param {number} index @param {string | null} [advice] */
  goTo(index, advice = null) {
    this.shown = Math.max(0, Math.min(index, this.last));
    this.#following = this.shown === this.last;
    this.advice = advice;
    this.changed();
  }

  flip() {
    this.flipped = !this.flipped;
    this.changed();
  }

  connect() {
    if (this.signal.aborted) return;
    const socket = openSocket(`games/${this.view.id}/watch`);
    this.#socket?.close();
    this.#socket = socket;
    socket.onopen = () => socket.send(JSON.stringify({ token: this.token }));
    socket.onmessage = ({ data }) => {
      const view = JSON.parse(data);
      if (socket !== this.#socket) return;
      this.refusal = view.error ?? null;
      if (this.refusal) return;
      const isFirst = !this.connected;
      this.connected = true;
      if (isFirst || view.revision >= this.view.revision) this.#receive(view);
    };
    socket.onclose = () => {
      if (socket !== this.#socket) return;
      this.connected = false;
      this.changed();
      setTimeout(() => socket === this.#socket && this.connect(), RETRY_MILLISECONDS);
    };
    this.changed();
  }

  async join() {
    // Not abandoned on leaving: the seat would be taken and its token lost.
    this.token = (await post(`games/${this.view.id}/join`, {})).token;
    keepSeat({ id: this.view.id, token: this.token });
    this.connect();
  }

  /** @param {string} action @param {object} [fields] */
  async act(action, fields = {}) {
    const view = await post(`games/${this.view.id}/actions`, { token: this.token, action, ...fields }, this.signal);
    if (view.revision > this.view.revision) this.#receive(view);
  }

  /** Sends a move until the server answers; `ply` makes a repeat harmless. @param {string} move */
  async play(move) {
    const pending = { move, ply: this.last };
    this.pending = pending;
    this.changed();
    while (this.pending === pending && !this.signal.aborted) {
      const failure = await this.act('move', pending).catch((error) => error);
      if (!(failure instanceof Unreachable)) {
        if (failure) toast(failure);
        break;
      }
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    }
    if (this.pending === pending) this.pending = null;
    this.changed();
  }

  async askForHint() {
    const { fen } = this.view.plies[this.last];
    const { move } = await post(`games/${this.view.id}/hint`, { token: this.token }, this.signal);
    if (this.view.plies[this.shown].fen === fen) this.goTo(this.shown, move);
  }

  enterRematch() {
    if (this.view.rematch) enter({ id: this.view.rematch, token: this.token });
  }

  /** @param {View} view */
  #receive(view) {
    if (this.signal.aborted) return;
    const old = this.view;
    this.view = view;
    this.receivedAt = performance.now();
    if (this.pending?.ply !== this.last) this.pending = null;
    if (view.seats.length) remember(view);
    if (view.seats.length === 1 && !old.seats.length) this.flipped = view.seats[0] === 'black';
    if (view.rematch && !old.rematch && view.seats.length) this.enterRematch();
    if (!view.outcome) this.judgements = null;
    if (view.plies.length < old.plies.length) this.goTo(this.last);
    if (!this.#animation) this.#catchUp();
    this.changed();
  }

  /** New moves are shown one at a time, so that a quick reply does not hide the move before it. */
  #catchUp() {
    this.#animation = 0;
    if (!this.#following || this.shown === this.last) return;
    this.shown = this.last - this.shown > 2 ? this.last : this.shown + 1;
    this.advice = null;
    this.#animation = setTimeout(() => this.#catchUp(), GENERATION_MILLISECONDS);
    this.changed();
  }
}
