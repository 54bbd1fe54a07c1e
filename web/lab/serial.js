let last = 0;

/** A whole number greater than any given before, even before a reload. It names a stroke, a selection or an edit. */
export function freshNumber() {
  last = Math.max(last + 1, Date.now());
  return last;
}

/** The page draws its own seeds, so that an edit which is made again gives the same counters. */
export function freshSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
