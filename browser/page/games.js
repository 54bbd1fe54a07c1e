// Games, kept in local storage. Their Worker has a copy, and each tab has its own Worker.

import { toastOnce } from '../../web/common/controls.js';
import { load, save, watchOtherTabs } from '../../web/common/store.js';
import { t } from '../../web/common/words.js';
import { Engine } from './engine.js';
import { reportFailure } from './failures.js';

/** @import {StoredGame} from './messages.js' */

const KEY = 'game.';

/** @type {Engine | undefined} */
let keeper;
/** The revision of each game that the keeper last wrote. @type {Map<string, number>} */
const written = new Map();

/** @param {any} game */
const isWhole = (game) =>
  Number.isInteger(game.revision) && typeof game.record === 'string' && typeof game.details === 'string';

/** @param {string} id @returns {StoredGame | null} */
function storedGame(id) {
  const game = load(KEY + id, /** @type {Omit<StoredGame, 'id'> | null} */ (null), isWhole);
  return game && { ...game, id };
}

/** Gives an engine the game that a path such as `games/ID/hint` is about. @param {Engine} engine @param {string} path */
export function withGame(engine, path) {
  const game = storedGame(path.split('/')[1]);
  if (game) engine.tell({ type: 'game', game });
  return engine;
}

/** The engine that changes games, drops flags and plays the computer's moves. */
export function gameKeeper() {
  if (!keeper || keeper.isStopped) {
    written.clear();
    keeper = new Engine('lean', { failed: reportFailure, game: store });
    keeper.tell({ type: 'keep-games' });
  }
  return keeper;
}

/** @param {StoredGame} game */
function store({ id, ...game }) {
  // Another tab was first. What is stored is the truth, and a new keeper will start from it.
  if ((storedGame(id)?.revision ?? 0) >= game.revision) return keeper?.stop();
  written.set(id, game.revision);
  if (!save(KEY + id, game)) toastOnce(new Error(t('shell.gameNotKept')));
}

watchOtherTabs((key) => {
  const game = key.startsWith(KEY) && storedGame(key.slice(KEY.length));
  if (!game) return;
  // Two tabs may both write a revision before either sees the other's.
  if (game.revision <= (written.get(game.id) ?? 0)) keeper?.stop();
  else keeper?.tell({ type: 'game', game });
});
