// One game as this browser sees it: the server's latest view, the position being looked at, and the connection.

import { get, openSocket, post } from '../common/api.js';
import { toast } from '../common/controls.js';
import { t } from '../common/words.js';
import { recordOf } from './export.js';
import { ownColourIn } from './notation.js';
import { remember } from './recent.js';
import { enter, tokenForJoining, tokenOf } from './seats.js';
import { isSettled, RETRY_MILLISECONDS, sendUntilAnswered } from './sending.js';
import { GENERATION_MILLISECONDS } from './table.js';

/** @import {Colour} from '../common/board.js' */
/** @import {Judgement, Line, Request, View} from './types.js' */

/** A review takes seconds, so it is kept for as long as the page is open. @type {Map<string, Judgement[]>} */
const reviews = new Map();

export class Game {
  /** The index in `view.plies` of the position on the board. */
  shown;
  isFlippedByUser = false;
  /** Undefined until the first attempt to connect has ended. @type {boolean | undefined} */
  connected;
  /** Why the server will not let us watch. @type {string | null} */
  refusal = null;
  /** What the server has not yet acknowledged. @type {Request | null} */
  pending = null;
  /** A hint, or the review's better move, for the position shown. @type {string | null} */
  advice = null;
  /** The record's notes, if it was imported with any. @type {Line | null} */
  notes = null;
  isReviewing = false;
  receivedAt = performance.now();
  /** @type {(() => void)[]} */
  #watchers = [];
  /** @type {import('../common/host.js').Socket | undefined} */
  #socket;
  /** The last request that went unanswered. @type {Request | null} */
  #lost = null;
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

  get ply() {
    return this.view.plies[this.shown];
  }

  get options() {
    return this.view.options;
  }

  get clock() {
    return this.view.clock;
  }

  get toMove() {
    return this.isLive ? this.view.turn : null;
  }

  get offersPass() {
    return this.isLive && this.view.seats.length > 0;
  }

  /** The move to preview while none is pointed at: a hint, or one that is on its way. */
  get proposed() {
    return this.canMove ? this.advice : (this.shown === this.last && this.pending?.move) || null;
  }

  /** The advice, or what should have been played instead of the move just shown, if the review faults it. */
  get ringed() {
    const judgement = this.judgements?.[this.shown - 1];
    return this.advice ?? (judgement?.verdict ? judgement.best : null);
  }

  /** The user's colour, unless they have both or none. */
  get ownColour() {
    return ownColourIn(this.view);
  }

  /** Whether Black is at the bottom. */
  get flipped() {
    return this.isFlippedByUser !== (this.ownColour === 'black');
  }

  /** Whether the pending request has gone unanswered, and is being sent again. */
  get isRetrying() {
    return this.pending !== null && this.pending === this.#lost;
  }

  get judgements() {
    return reviews.get(this.#reviewKey) ?? null;
  }

  /** A takeback makes another game of the same id. */
  get #reviewKey() {
    const { id, plies, outcome } = this.view;
    return `${id} ${outcome?.ending} ${plies.map(({ move }) => move)}`;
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

  /** @param {Colour} colour */
  nameOf(colour) {
    const { opponent, level } = this.view;
    if (!this.ownColour) return t(`colour.${colour}`);
    if (this.ownColour === colour) return t('play.you');
    return opponent === 'computer' ? t('play.computer', { level: level ?? '' }) : t('play.friend');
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
    this.isFlippedByUser = !this.isFlippedByUser;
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

  join() {
    this.token = tokenForJoining(this.view.id);
    this.connect();
    return this.#send({ action: 'join' });
  }

  /** An action on the game as it is now shown, and on no later one. @param {string} action */
  act(action) {
    return this.#send({ action, revision: this.view.revision });
  }

  resign() {
    return this.#send({ action: 'resign' });
  }

  /** @param {string} move */
  play(move) {
    return this.#send({ action: 'move', move, ply: this.last });
  }

  async askForHint() {
    const { fen } = this.view.plies[this.last];
    const { move } = await post(`games/${this.view.id}/hint`, { token: this.token }, this.signal);
    if (this.view.plies[this.shown].fen === fen) this.goTo(this.shown, move);
  }

  async askForReview() {
    if (this.judgements) return;
    const key = this.#reviewKey;
    this.isReviewing = true;
    this.changed();
    try {
      reviews.set(key, (await get(`games/${this.view.id}/review`, this.signal)).judgements);
    } finally {
      this.isReviewing = false;
      this.changed();
    }
  }

  /** Only an imported record has notes, and it is played at one screen. They move when moves are taken back. */
  async readNotes() {
    const { opponent, revision } = this.view;
    if (opponent !== 'local') return;
    const { line } = await post('analysis/open', { text: await recordOf(this) }, this.signal);
    if (this.notes && revision !== this.view.revision) return;
    this.notes = /"(introduction|marks|comment|variations)":/.test(JSON.stringify(line)) ? line : null;
    if (this.notes) this.changed();
  }

  enterRematch() {
    if (this.view.rematch) enter({ id: this.view.rematch, token: this.token });
  }

  /** One request at a time, so that none overtakes another. @param {Request} request */
  async #send(request) {
    if (this.pending) return;
    this.pending = request;
    this.changed();
    const isWanted = () => this.pending === request && !this.signal.aborted;
    const onLost = () => {
      this.#lost = request;
      this.changed();
    };
    await sendUntilAnswered(() => this.#post(request), isWanted, onLost).catch((refusal) => {
      // A repeat names a revision that the first try may itself have replaced.
      if (this.#lost !== request || request.revision === undefined) toast(refusal);
    });
    if (this.pending === request) this.pending = null;
    this.changed();
  }

  /** @param {Request} request */
  async #post(request) {
    const { token, signal } = this;
    if (request.action === 'join') return post(`games/${this.view.id}/join`, { new_token: token }, signal);
    const view = await post(`games/${this.view.id}/actions`, { token, ...request }, signal);
    if (view.revision > this.view.revision) this.#receive(view);
  }

  /** @param {View} view */
  #receive(view) {
    if (this.signal.aborted) return;
    const old = this.view;
    this.view = view;
    this.receivedAt = performance.now();
    if (this.pending && isSettled(this.pending, view)) this.pending = null;
    if (view.seats.length) remember(view);
    if (this.notes && view.revision !== old.revision) this.readNotes();
    if (view.rematch && !old.rematch && view.seats.length) this.enterRematch();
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
