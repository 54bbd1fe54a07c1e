// Plays a match on the board, round after round. A round counts when its last move is first shown, by any means.

import { Board } from '../common/board.js';
import { LatestRequest } from '../common/latest-request.js';
import { FROM_START, Player } from '../common/player.js';
import { t } from '../common/words.js';
import { isOver, saveMatch } from './match.js';
import { Standing } from './standing.js';

/** @import {Frame} from '../common/board.js' */
/** @import {Playback} from '../common/player.js' */
/** @import {Match, Result} from './match.js' */
/** @typedef {Result & {seed: number, frames: Frame[]}} Round */

const PAUSE_BETWEEN_ROUNDS = 1800;
const EMPTY = { width: 20, height: 20, border: 'mirror', cells: '.'.repeat(400) };

export class Table {
  /** @type {Match | null} */
  match = null;
  board = new Board({ label: t('azart.board') });
  standing = new Standing();
  /** Absent while the match's round is not yet on the board. @type {Round | null} */
  #round = null;
  #timer = 0;
  #onChange;

  /**
   * @param {() => unknown} onChange the match or the frame has changed
   * @param {AbortSignal} signal
   */
  constructor(onChange, signal) {
    this.#onChange = onChange;
    this.request = new LatestRequest(signal);
    this.player = new Player(this.board, { signal, onPlayback: (playback) => this.#follow(playback) });
    signal.addEventListener('abort', () => clearTimeout(this.#timer));
  }

  get isUnderway() {
    return this.match !== null && !isOver(this.match);
  }

  get canSkip() {
    return this.#round !== null && !this.player.isAtEnd;
  }

  /**
   * Begins a match, or goes on with one. Without one the board is empty.
   * @param {Match | null} match
   */
  async open(match) {
    clearTimeout(this.#timer);
    this.request.cancel();
    [this.match, this.#round] = [match, null];
    this.player.load([EMPTY]);
    this.standing.show(match);
    this.standing.showPoints(null);
    this.#onChange();
    if (match) await this.#ask(match, match.round, match.playback);
  }

  skip() {
    this.player.seek(this.player.frames.length - 1);
  }

  /**
   * @param {Match} match
   * @param {number} number
   * @param {Playback} playback
   */
  #ask(match, number, playback) {
    return this.request.send('azart', { seed: match.seed, round: number }, (/** @type {Round} */ round) => {
      // Loading pauses the old round on its last frame, which must not be taken for the end of this one.
      this.#round = null;
      this.player.load(round.frames, playback);
      // A new round was asked for, so unlike one that is come back to it plays even under reduced motion.
      if (playback === FROM_START) this.player.play();
      [this.#round, match.seed, match.round] = [round, round.seed, number];
      this.standing.show(match);
      this.#follow({ index: this.player.index, isPlaying: this.player.isPlaying });
    });
  }

  /** @param {Playback} playback */
  #follow(playback) {
    const [match, round] = [this.match, this.#round];
    if (!match || !round) return;
    match.playback = playback;
    if (this.player.isAtEnd && match.results.length < match.round) {
      match.results.push({ generations: round.generations, score: round.score, winner: round.winner });
      this.standing.show(match);
    }
    saveMatch(match);
    this.standing.showPoints(this.board.frame);
    this.#awaitNextRound(match);
    this.#onChange();
  }

  /**
   * The next round waits for anyone who is looking back through this one, or still holds the slider.
   * @param {Match} match
   */
  #awaitNextRound(match) {
    clearTimeout(this.#timer);
    if (!this.player.isAtEnd || isOver(match)) return;
    const goOn = () =>
      this.player.isDragged ? this.#awaitNextRound(match) : this.#ask(match, match.round + 1, FROM_START);
    this.#timer = setTimeout(goOn, PAUSE_BETWEEN_ROUNDS);
  }
}
