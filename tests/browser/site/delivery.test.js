// How the site reaches people: loading, working offline, new versions, old browsers, and the one file.

import assert from 'node:assert/strict';
import { copyFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { scratchFolder } from '../hosts.js';
import { click, downloaded, FIRST, press, saved, stands } from '../lab-support.js';
import { SITE, StaticHost, setUp } from '../support.js';
import { useEverySection } from './tour.js';

const folder = scratchFolder();
cpSync(SITE, folder, { recursive: true });
const { open, blankPage, server } = setUp(new StaticHost(folder));
const INSTALLING = { serviceWorkers: 'allow' };

const keptOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** Publishes the same site as another version, whose page is marked with it. */
function publish(version) {
  const [, built] = /\?v=(\w+)/.exec(readFileSync(join(SITE, 'index.html'), 'utf8'));
  for (const name of readdirSync(SITE).filter((name) => /\.(js|html)$/.test(name))) {
    const text = readFileSync(join(SITE, name), 'utf8').replaceAll(built, version);
    writeFileSync(join(folder, name), text.replace('<body>', `<body data-version="${version}">`));
  }
}

test('until the engine has come, the page shows its header and what Life+ is', async (t) => {
  const page = await blankPage(t, { locale: 'ru' });
  const held = [];
  await page.route(/\.js\?/, (route) => held.push(route));
  const letThrough = (name) => held.find((route) => route.request().url().includes(name)).continue();
  await page.goto(`${server.url}#/lab`, { waitUntil: 'commit' });
  await page.locator('.brand').waitFor();
  await page.getByText('Life on a chessboard').waitFor();
  while (held.length < 2) await page.waitForTimeout(20);
  await letThrough('page.js');
  await page.getByRole('link', { name: 'Лаборатория' }).waitFor();
  assert.equal(await page.locator('h1:visible').textContent(), 'Двухцветная «Жизнь» на шахматной доске');
  await letThrough('engine-lean.js');
  await stands(page, /a23 b124/);
});

test('an engine that did not come is said, and can be asked for again', async (t) => {
  const page = await blankPage(t, { allow: /ERR_FAILED/ });
  await page.route(/engine-/, (route) => route.abort());
  await page.goto(`${server.url}#/lab`);
  await page.getByRole('alert').getByText('could not be downloaded').waitFor();
  await page.unroute(/engine-/);
  await press(page, 'Try again');
  await stands(page, FIRST);
});

test('the solver and the font are fetched when they are first used', async (t) => {
  server.asked.length = 0;
  const page = await open(t, '#/lab');
  await press(page, 'Study');
  await press(page, 'Identify');
  await page.locator('.lab-objects').waitFor();
  assert.ok(!server.asked.includes('engine-full.js'));
  await press(page, 'Files');
  await downloaded(page, 'PNG');
  assert.ok(server.asked.includes('engine-full.js'));
});

test('a browser that is too old is told so', async (t) => {
  for (const age of [() => delete window.DecompressionStream, () => delete window.WebAssembly]) {
    const page = await blankPage(t);
    await page.addInitScript(age);
    await page.goto(server.url);
    assert.match(await page.getByRole('alert').innerText(), /too old.*Chrome 109, Firefox 115, Safari 16\.4/);
    assert.equal(await page.locator('nav, progress:visible').count(), 0);
  }
});

test('after one visit everything works with no host, and the browser would install it', async (t) => {
  const page = await open(t, '', INSTALLING);
  await keptOffline(page);
  const browser = await page.context().newCDPSession(page);
  const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
  // A test's profile is a private one.
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'),
    [],
  );
  await server.kill();
  t.after(() => server.start());
  await page.goto('about:blank');
  await useEverySection(page, `${server.url}index.html?from=home`);
});

test('a new version replaces the cached one, and stored work stays', async (t) => {
  publish('first');
  const page = await open(t, '#/lab', INSTALLING);
  await keptOffline(page);
  await stands(page, FIRST);
  await click(page, 'h8');
  await stands(page, 'white: a23 b124 h8; black: c14 d23');
  await saved(page);
  for (const version of ['second', 'third']) {
    await page.reload();
    await page.locator('main[aria-busy="false"]').waitFor();
    publish(version);
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
    await page.locator('.toast', { hasText: 'A new version' }).waitFor();
    // The open page is of the version before, and must still get its own engine.
    server.asked.length = 0;
    await press(page, 'Files');
    await downloaded(page, 'PNG');
    assert.ok(!server.asked.includes('engine-full.js'));
  }
  await page.reload();
  assert.equal(await page.locator('body').getAttribute('data-version'), 'third');
  await stands(page, 'white: a23 b124 h8; black: c14 d23');
  const caches = await page.evaluate(() => caches.keys());
  assert.deepEqual(
    caches.map((name) => name.split(' ').at(-1)),
    ['second', 'third'],
  );
});

test('the site gives its one file, which works alone on a disk and asks for nothing', async (t) => {
  const site = await open(t, '');
  const [download] = await Promise.all([site.waitForEvent('download'), site.getByText('as one file').click()]);
  const file = join(scratchFolder(), 'Жизнь (1).html');
  copyFileSync(await download.path(), file);
  const page = await blankPage(t);
  const asked = new Set();
  page.on('request', (request) => /^(blob|data):/.test(request.url()) || asked.add(request.url().split('#')[0]));
  await useEverySection(page, pathToFileURL(file).href);
  assert.deepEqual([...asked], [pathToFileURL(file).href]);
});
