// Swipes. Each stretch of a stroke counts by itself, so a finger can steer all the way without lifting.

/** @import {Direction} from './types.js' */

const SWIPE_PIXELS = 16;
/** A stretch must be this much longer along one axis than the other, or a thumb's arc would steer twice. */
const STRAIGHTNESS = 1.3;

/**
 * @param {HTMLElement} element
 * @param {(direction: Direction) => void} steer
 */
export function listenToSwipes(element, steer) {
  /** Where each finger's current stretch began. @type {Map<number, PointerEvent>} */
  const origins = new Map();
  element.addEventListener('pointerdown', (event) => {
    origins.set(event.pointerId, event);
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener('pointermove', (event) => {
    const origin = origins.get(event.pointerId);
    if (!origin) return;
    const [across, down] = [event.clientX - origin.clientX, event.clientY - origin.clientY];
    const [shorter, longer] = [Math.abs(across), Math.abs(down)].sort((a, b) => a - b);
    if (longer < SWIPE_PIXELS) return;
    const isUnclear = longer < shorter * STRAIGHTNESS;
    if (isUnclear && longer < 2 * SWIPE_PIXELS) return;
    origins.set(event.pointerId, event);
    if (Math.abs(across) > Math.abs(down)) steer(across > 0 ? 'right' : 'left');
    else steer(down > 0 ? 'down' : 'up');
  });
  for (const end of /** @type {const} */ (['pointerup', 'pointercancel'])) {
    element.addEventListener(end, (event) => origins.delete(event.pointerId));
  }
}
