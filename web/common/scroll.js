// How far each address was scrolled, so that coming back to it shows the same place.

import { loadWork, saveWork } from './store.js';

const MOST_ADDRESSES = 30;
/** A link can hold a whole pattern, and its beginning tells it from others well enough. */
const address = () => location.hash.slice(0, 200);

/** @returns {[string, number][]} */
const places = () => loadWork('scroll', [], (list) => list.every(Array.isArray));

/**
 * Goes to the remembered place, and remembers each new one until the signal.
 * @param {AbortSignal} signal
 */
export function keepScroll(signal) {
  const top = places().find(([known]) => known === address())?.[1];
  if (top) scrollTo(0, top);
  const remember = () => {
    const others = places().filter(([known]) => known !== address());
    saveWork('scroll', [[address(), Math.round(scrollY)], ...others].slice(0, MOST_ADDRESSES));
  };
  addEventListener('scroll', remember, { signal, passive: true });
}
