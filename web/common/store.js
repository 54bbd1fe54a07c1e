// Small values kept in the browser, as JSON. The prefix holds the format's version.

const PREFIX = 'lifeplus.1.';

/** @param {unknown} value */
const typeOf = (value) => (Array.isArray(value) ? 'array' : typeof value);

/** @param {() => Storage} storage a function, because merely naming a storage can throw */
function storeIn(storage) {
  /** What could not be stored, as in some private windows, lasts until the page closes. */
  const unsaved = new Map();
  return {
    /**
     * What is missing, unreadable or of the wrong shape gives the fallback.
     * @template T
     * @param {string} key
     * @param {T} fallback
     * @param {(value: any) => boolean} [fits] by default, whether it is of the fallback's JSON type
     * @returns {T}
     */
    load(key, fallback, fits = (value) => typeOf(value) === typeOf(fallback)) {
      try {
        const value = unsaved.has(key) ? unsaved.get(key) : JSON.parse(storage().getItem(PREFIX + key) ?? 'null');
        return value !== null && fits(value) ? value : fallback;
      } catch {
        return fallback;
      }
    },

    /**
     * @param {string} key
     * @param {unknown} value
     * @returns {boolean} whether it will outlast the page
     */
    save(key, value) {
      try {
        storage().setItem(PREFIX + key, JSON.stringify(value));
        unsaved.delete(key);
      } catch {
        unsaved.set(key, value);
      }
      return !unsaved.has(key);
    },
  };
}

/** Settings and results, which all tabs share and which last. */
export const { load, save } = storeIn(() => localStorage);

/** Work in progress, which is this tab's own. It outlasts a reload, and any visit to another section or page. */
export const { load: loadWork, save: saveWork } = storeIn(() => sessionStorage);

/** @param {(key: string) => void} onSave called for each value that another tab saves */
export function watchOtherTabs(onSave) {
  addEventListener('storage', ({ key }) => key?.startsWith(PREFIX) && onSave(key.slice(PREFIX.length)));
}
