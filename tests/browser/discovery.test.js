import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { press, shows } from './lab-support.js';
import { BREAKAGE, breakHost, ON_SITE, PHONE, setUp } from './support.js';

const { open, server } = setUp();
const says = (page, text) => page.locator('.verdict').getByText(text).waitFor();

async function start(page, settings) {
  for (const [name, value] of Object.entries(settings)) {
    const control = page.locator(`[name="${name}"]`);
    await (typeof value === 'number' ? control.fill(String(value)) : control.selectOption(value));
  }
  await press(page, 'Start');
}

test('a census shows results as it runs, outlives a visit to the Lab, stops and is saved', async (t) => {
  const page = await open(t, '#/atlas');
  page.setDefaultTimeout(120000);
  await page.getByRole('link', { name: 'Census' }).click();
  await start(page, { soups: 1e9, seed: 7, border: 'cotton' });
  await page.locator('[data-code="xs4_33"]').getByText('Open in the Lab').click();
  await shows(page, 'notation', /^(white|black): [a-h]\d\d [a-h]\d\d$/);
  await page.waitForURL(/#\/lab$/);
  await page.goBack();
  await says(page, 'Counting…');
  await press(page, 'Stop');
  await says(page, 'The census was stopped.');
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Census file')]);
  assert.equal(file.suggestedFilename(), 'census-8x8-cotton-7.json');
  assert.match(JSON.stringify(JSON.parse(await readFile(await file.path(), 'utf8'))), /xs4_33/);

  await press(page, 'Rarest');
  assert.notEqual(await page.locator('.results li').first().getAttribute('data-code'), 'xs4_33');
  await press(page, 'Русский');
  await page.locator('[data-code="xs4_33"]').getByText('блок').waitFor();
  await page.locator('[data-record="lifetime"]').click();
  await shows(page, 'notation', /white: .*; black: /);
});

test('a search says what it proved, and what it left open', async (t) => {
  const page = await open(t, '#/atlas/search', PHONE);
  await start(page, { wanted: 'smallest' });
  await says(page, 'Proved: no such figure has fewer counters.');
  assert.match(await page.locator('.results li').textContent(), /absorber · 6\scounters/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  await start(page, { role: 'generator' });
  await says(page, 'Proved: no such figure exists.');
  assert.equal(await page.locator('.results li').count(), 0);
  await start(page, { width: 16, height: 16, period: 11, population: 40, seconds: 1 });
  await says(page, 'The search ran out of time. Nothing is proved');
  await start(page, { seconds: 600 });
  await press(page, 'Stop');
  await says(page, 'The search was stopped.');
  await start(page, { corner: 17 });
  await says(page, 'the side of the corner must be from 1 to 16');
});

test('when the host goes, the results stay and the page says so', async (t) => {
  const page = await open(t, '#/atlas/census', BREAKAGE);
  page.setDefaultTimeout(120000);
  await start(page, { soups: 1e9 });
  await page.locator('[data-code="xs4_33"]').waitFor();
  const restore = await breakHost(page, server);
  await says(page, ON_SITE ? 'The work was interrupted.' : 'The server does not answer.');
  assert.ok(await page.locator('[data-code="xs4_33"]').isVisible());
  await restore();
  await start(page, { soups: 10 });
  await says(page, 'The census is complete.');
});
