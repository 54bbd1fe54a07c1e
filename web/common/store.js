// Small settings kept in the browser. The prefix holds the format's version.

const PREFIX = 'lifeplus.1.';
/** What could not be stored, as in some private windows, lasts until the page closes. */
const unsaved = new Map();

/** @param {unknown} value */
const typeOf = (value) => (Array.isArray(value) ? 'array' : typeof value);

/**
 * What is missing, unreadable or of the wrong shape gives the fallback.
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @param {(value: any) => boolean} [fits] by default, whether it is of the fallback's JSON type
 * @returns {T}
 */
export function load(key, fallback, fits = (value) => typeOf(value) === typeOf(fallback)) {
  try {
    const value = unsaved.get(key) ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null');
    return value !== null && fits(value) ? value : fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} whether it will outlast the page
 */
export function save(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
  return !unsaved.has(key);
}

/** @param {(key: string) => void} onSave called for each value that another tab saves */
export function watchOtherTabs(onSave) {
  addEventListener('storage', ({ key }) => key?.startsWith(PREFIX) && onSave(key.slice(PREFIX.length)));
}
