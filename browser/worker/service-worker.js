// Keeps the site for use without a network. Each version has a cache of its own, which is filled whole or not at all.
// Users' work is not in these caches, so a new version cannot touch it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Several copies of the site may share one origin. */
const PREFIX = `lifeplus ${scope} `;
const CACHE = PREFIX + BUILD.version;
const PAGE = new URL('index.html', scope).href;

/** @param {string} address */
const isVersioned = (address) => address.includes('?v=');

async function fill() {
  const download = async (/** @type {string} */ file) => {
    const response = await fetch(file, { cache: isVersioned(file) ? 'default' : 'no-cache' });
    if (!response.ok) throw new Error(`${file}: ${response.status}`);
    // A browser will not navigate to a kept redirect, and some hosts redirect index.html to its folder.
    return { file, copy: new Response(await response.blob(), response) };
  };
  const downloads = await Promise.all(BUILD.files.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(downloads.map(({ file, copy }) => cache.put(file, copy)));
  await worker.skipWaiting();
}

/** The version before stays, because its pages may still be open and have yet to load a part of it. */
async function dropOldVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/s, '');
  const isPage = address === scope || address === PAGE;
  const own = await caches.match(isPage ? PAGE : request, { cacheName: CACHE });
  // Only a file whose address names its version may come from another version's cache.
  return own ?? (isVersioned(request.url) ? await caches.match(request) : undefined) ?? fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(fill()));
worker.addEventListener('activate', (event) => event.waitUntil(dropOldVersions()));
worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const ours = ['', ...BUILD.files].map((file) => new URL(file, scope).pathname);
  const { origin, pathname } = new URL(request.url);
  if (request.method === 'GET' && origin === location.origin && ours.includes(pathname)) {
    event.respondWith(answer(request));
  }
});
