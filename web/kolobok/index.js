// Kolobok, the maze game. The server plays it; the page steers and draws.

import { seedOf } from '../common/links.js';
import { Game } from './game.js';
import { listenToKeys } from './keys.js';
import { acceptDroppedMazes } from './maze-file.js';
import { listenToSwipes } from './swipes.js';

/**
 * @param {HTMLElement} root
 * @param {import('../app.js').Route} route
 * @param {AbortSignal} signal
 */
export function mount(root, { query }, signal) {
  const seed = seedOf(query);
  const game = new Game(seed, signal);
  root.append(game.hud.element, game.element);
  listenToKeys(game, signal);
  listenToSwipes(game.field.element, (direction) => game.steer(direction));
  acceptDroppedMazes(game, signal);
  addEventListener('pagehide', () => game.pause(), { signal });
  signal.addEventListener('abort', () => game.pause());
  addEventListener('blur', () => game.pause(), { signal });
  document.addEventListener('visibilitychange', () => game.followVisibility(), { signal });
}
