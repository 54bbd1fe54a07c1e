// How far each address was scrolled, so that coming back to it shows the same place.

import { RecentWork } from './recent-work.js';

const MOST_ADDRESSES = 30;
/** A link can hold a whole pattern, and its beginning tells it from others well enough. */
const address = () => location.hash.slice(0, 200);

/** @type {RecentWork<[address: string, pixels: number]>} */
const places = new RecentWork('scroll', ([known]) => known, Array.isArray, MOST_ADDRESSES);

/**
 * Goes to the remembered place, and remembers each new one until the signal.
 * @param {AbortSignal} signal
 */
export function keepScroll(signal) {
  const top = places.all().find(([known]) => known === address())?.[1];
  if (top) scrollTo(0, top);
  addEventListener('scroll', () => places.save([address(), Math.round(scrollY)]), { signal, passive: true });
}
