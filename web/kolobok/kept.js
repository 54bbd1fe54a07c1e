// What the tab keeps of Kolobok: the user's maze, and the game as its seed and steering, from which the host replays it.

import { fromBase64, toBase64 } from '../common/base64.js';
import { loadWork, saveWork } from '../common/store.js';
import { hasEnded } from './news.js';

/** @import {View} from './types.js' */

const [GAME_KEY, MAZE_KEY] = ['kolobok.game', 'kolobok.maze'];

export class Recording {
  /** Known from the game's first view. @type {number | undefined} */
  seed;
  isOver = false;
  /** Whether the game has set the best score. */
  isRecord = false;
  #untilLastTurn;
  #ticksSince;

  /** @param {string} steering a direction's initial is one tick steered that way; a number, so many unsteered */
  constructor(steering = '') {
    const end = Math.max(...[...'udlr'].map((letter) => steering.lastIndexOf(letter))) + 1;
    this.#untilLastTurn = steering.slice(0, end);
    this.#ticksSince = Number(steering.slice(end));
  }

  get steering() {
    return this.#untilLastTurn + (this.#ticksSince || '');
  }

  /**
   * @param {View} view
   * @param {View | null} previous none if the view answers a start, and so is no tick
   */
  add(view, previous) {
    this.seed = view.seed;
    this.isOver = hasEnded(view);
    if (view.steered) {
      this.#untilLastTurn = this.steering + view.steered[0];
      this.#ticksSince = 0;
    } else if (previous) this.#ticksSince++;
  }
}

/** @returns {Recording | null} */
export function loadGame() {
  /** @type {{seed: number, steering: string, over: boolean, record: boolean} | null} */
  const kept = loadWork(
    GAME_KEY,
    /** @type {any} */ (null),
    ({ seed, steering }) => Number.isSafeInteger(seed) && seed >= 0 && steering.match(/^[udlr\d]*$/),
  );
  if (!kept) return null;
  return Object.assign(new Recording(kept.steering), { seed: kept.seed, isOver: !!kept.over, isRecord: !!kept.record });
}

/** @param {Recording | null} recording */
export function saveGame(recording) {
  const { seed, steering, isOver: over, isRecord: record } = recording ?? new Recording();
  saveWork(GAME_KEY, seed === undefined ? null : { seed, steering, over, record });
}

/** The file is kept as base64, since only the host knows its encoding. */
export function loadMaze() {
  const kept = loadWork(MAZE_KEY, '', (text) => typeof text === 'string' && atob(text) !== '');
  return kept ? fromBase64(kept).buffer : null;
}

/** @param {ArrayBuffer | null} file */
export function saveMaze(file) {
  saveWork(MAZE_KEY, file && toBase64(file));
}
