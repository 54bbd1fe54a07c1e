// Small settings kept in the browser. The prefix holds the format's version.

const PREFIX = 'lifeplus.1.';
/** What could not be stored, as in some private windows, lasts until the page closes. */
const unsaved = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function load(key, fallback) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null') ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function save(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}
