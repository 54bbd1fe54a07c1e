// Snapshots of the Lab in IndexedDB: one for each tab, and the latest for a tab that has none.

/** A snapshot, and its number among the edits. @typedef {{snapshot: ArrayBuffer, number: number}} Kept */

const DATABASE = 'lifeplus-lab';
const VERSION = 1;
const STORE = 'snapshots';
const TAB_KEY = 'lifeplus-lab-tab';
const TABS_KEPT = 20;

/** @type {Promise<IDBDatabase> | undefined} */
let database;
/** @type {string | undefined} */
let tab;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransactionMode} mode */
async function snapshots(mode) {
  if (!database) {
    const request = indexedDB.open(DATABASE, VERSION);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE).createIndex('saved', 'saved');
    database = outcome(request);
  }
  return (await database).transaction(STORE, mode).objectStore(STORE);
}

/** A duplicated tab inherits its parent's name, so only a reload may go on writing under the old one. */
function ownTab() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType('navigation'));
  const inherited = visit?.type === 'reload' ? sessionStorage.getItem(TAB_KEY) : null;
  tab ??= inherited ?? crypto.getRandomValues(new Uint32Array(2)).join('-');
  return tab;
}

/** @returns {Promise<Kept | undefined>} */
export async function loadSnapshot() {
  const store = await snapshots('readonly');
  const own = await outcome(store.get(sessionStorage.getItem(TAB_KEY) ?? ''));
  const record = own ?? (await outcome(store.index('saved').openCursor(null, 'prev')))?.value;
  if (!(record?.snapshot instanceof ArrayBuffer)) return undefined;
  const kept = { snapshot: record.snapshot, number: record.number ?? 0 };
  // From now on the position is this tab's own, whatever the other tab goes on to do.
  if (!own) await saveSnapshot(kept).catch(() => undefined);
  return kept;
}

/** @param {Kept} kept */
export async function saveSnapshot(kept) {
  const store = await snapshots('readwrite');
  store.put({ saved: Date.now(), ...kept }, ownTab());
  const oldestFirst = await outcome(store.index('saved').getAllKeys());
  for (const key of oldestFirst.slice(0, -TABS_KEPT)) store.delete(key);
  await new Promise((resolve, reject) => {
    store.transaction.oncomplete = resolve;
    store.transaction.onabort = () => reject(store.transaction.error);
  });
  sessionStorage.setItem(TAB_KEY, ownTab());
}
