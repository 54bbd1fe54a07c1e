// The keyboard. Keys are known by their place, so that WASD works in a Russian layout too.

/** @import {Game} from './game.js' */
/** @import {Direction} from './types.js' */

/** @type {Record<string, Direction | undefined>} */
const DIRECTIONS = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  KeyW: 'up',
  KeyS: 'down',
  KeyA: 'left',
  KeyD: 'right',
};

/**
 * @param {Game} game
 * @param {AbortSignal} signal
 */
export function listenToKeys(game, signal) {
  const press = (/** @type {KeyboardEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector('dialog[open]')) return;
    const action = actionFor(game, event);
    if (!action) return;
    event.preventDefault();
    // A held arrow keeps asking for its turn; a held Space must not flicker the pause.
    if (!event.repeat || DIRECTIONS[event.code]) action();
  };
  addEventListener('keydown', press, { signal });
}

/**
 * @param {Game} game
 * @param {KeyboardEvent} event
 */
function actionFor(game, { code, target }) {
  const direction = DIRECTIONS[code];
  const isPlaying = game.screen === 'playing';
  if (direction) return isPlaying ? () => game.steer(direction) : null;
  if (code === 'KeyP' || code === 'Escape') return () => game.togglePause();
  if (code === 'KeyR') return () => game.start();
  if (code === 'Space' && isPlaying) return () => game.pause();
  const isOnControl = target instanceof Element && target.closest('button, a');
  return (code === 'Space' || code === 'Enter') && !isOnControl ? () => game.proceed() : null;
}
