import assert from 'node:assert/strict';
import { test } from 'node:test';
import { click, FIRST, link, press, saved, shows, stands, type } from './lab-support.js';
import { BREAKAGE, NEEDS_SERVER, setUp } from './support.js';

const { open, server } = setUp();

const section = (page, name) => page.getByRole('link', { name, exact: true }).click();
const DEPARTURES = [
  async (page) => {
    await press(page, 'Русский');
    await shows(page, 'white-reserve', /резерв/);
    await press(page, 'English');
  },
  async (page) => {
    await section(page, 'Azart');
    await page.locator('.azart').waitFor();
    await section(page, 'Lab');
  },
  async (page) => {
    await section(page, 'Azart');
    await page.locator('.azart').waitFor();
    await page.goBack();
  },
  (page) => page.reload(),
];

test('the history, the timeline, the tools and a study outlast every departure', async (t) => {
  const page = await open(t, link('h45'));
  await stands(page, 'white: h45');
  await click(page, 'h3');
  await type(page, 'Space', '+');
  await click(page, 'g5');
  await type(page, 'Space', 'Space');
  await shows(page, 'generation', '3');
  await page.getByLabel('Seed').fill('77');
  await press(page, 'Black counter');
  await press(page, 'Study');
  await press(page, 'Identify');
  for (const depart of DEPARTURES) {
    await shows(page, 'identify', /still life/);
    await depart(page);
    await shows(page, 'white-reserve', /^reserve/);
    await shows(page, 'generation', '3');
  }
  await page.getByText('Settled from the start').waitFor();
  await shows(page, 'speed', '8 a second');
  assert.equal(await page.getByLabel('Seed').inputValue(), '77');
  assert.equal(await page.getByRole('button', { name: 'Black counter' }).getAttribute('aria-pressed'), 'true');
  assert.match(await page.locator('.lab-graph path.white:not(.reserve)').getAttribute('d'), /L/);
  await type(page, 'Home');
  await stands(page, 'white: h345');
  await type(page, 'Space');
  await shows(page, 'generation', '1*');
  await type(page, ...Array(7).fill('Control+z'));
  await stands(page, 'white: h45');
  await type(page, 'Control+z');
  await stands(page, FIRST);
});

/** As if the page always closed before a snapshot was stored. */
const storeNothing = () => {
  IDBObjectStore.prototype.put = () => {
    throw new DOMException('too late', 'AbortError');
  };
};

test('edits that no snapshot holds are made again after a reload, and only once', async (t) => {
  const page = await open(t, link('h345'));
  await stands(page, 'white: h345');
  await saved(page);
  await page.evaluate(storeNothing);
  await type(page, 'Space');
  await press(page, 'Sow');
  await press(page, 'Random');
  await type(page, 'Space', 'Space');
  await shows(page, 'generation', '2');
  const sown = await page.locator('#lab-notation').textContent();
  await press(page, 'Clear');
  await click(page, 'a1');
  await page.reload();
  await stands(page, 'white: a1');
  await page.reload();
  await stands(page, 'white: a1');
  await type(page, 'Control+z', 'Control+z');
  await stands(page, sown);
});

test('an edit that is lost with the server is made when it is back', NEEDS_SERVER, async (t) => {
  const page = await open(t, link('d45'), BREAKAGE);
  await stands(page, 'white: d45');
  await saved(page);
  server.process.kill('SIGSTOP');
  await click(page, 'd6');
  await server.kill();
  await server.start();
  await stands(page, 'white: d456');
});

test('a report is shown only under the position that it is true of', async (t) => {
  const page = await open(t, link('h345'));
  await type(page, 'Space');
  await shows(page, 'generation', '1');
  await press(page, 'Study');
  await press(page, 'Try the colourings');
  await shows(page, 'colourings', /dies at generation 2/);
  await type(page, 'Home');
  await shows(page, 'colourings', /^Colours this shape.*has changed/);
  await type(page, 'Space');
  await shows(page, 'colourings', /dies at generation 2/);
  await click(page, 'a1');
  await shows(page, 'colourings', /^Colours this shape/);
});

test('the way to the objects leaves out a later act, and a GIF offers the run', async (t) => {
  const page = await open(t, link('d456 e5'));
  await stands(page, 'white: d456 e5');
  await type(page, 'Space', 'Control+a', 'Delete', 'Escape', 'Home');
  await shows(page, 'generation', '0');
  await stands(page, 'white: d456 e5');
  await press(page, 'Study');
  await press(page, 'Identify');
  await page.getByRole('button', { name: /^Drop the later acts and show the objects/ }).click();
  await shows(page, 'generation', /^[1-9]\d*$/);
  await shows(page, 'white', /^[1-9]/);
  await press(page, 'Files');
  const generation = await page.locator('#lab-generation').textContent();
  const offered = await page.getByLabel('GIF, HTML and PDF show').locator('option:checked').textContent();
  assert.equal(offered, `The run, generations 0–${generation}`);
});
