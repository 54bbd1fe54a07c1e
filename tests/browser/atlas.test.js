import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setUp } from './support.js';

const { open } = setUp();
const shown = (page) => page.locator('[data-figure]').evaluateAll((cards) => cards.map((card) => card.dataset.figure));
const picture = (page, id) => page.locator(`[data-figure="${id}"] canvas`).evaluate((canvas) => canvas.toDataURL());

test('figures are found in either language, and filtered by kind and border', async (t) => {
  const page = await open(t, '#/atlas');
  assert.ok((await shown(page)).length >= 60);
  await page.getByRole('searchbox').fill('ПОЛУКРОКОДИЛ');
  assert.ok((await shown(page)).includes('semi-crocodile') && (await shown(page)).length < 5);
  await page.getByRole('searchbox').fill('');
  await page.getByRole('button', { name: 'Mirror', exact: true }).click();
  assert.ok((await shown(page)).includes('semi-crocodile') && !(await shown(page)).includes('block'));
  await page.getByRole('button', { name: 'All', exact: true }).click();
  await page.getByRole('combobox').selectOption('spaceship');
  assert.deepEqual((await shown(page)).slice(0, 1), ['glider']);
});

test('thumbnails move, unless motion is reduced', async (t) => {
  for (const reducedMotion of ['no-preference', 'reduce']) {
    const page = await open(t, '#/atlas', { reducedMotion });
    await page.getByRole('combobox').selectOption('spaceship');
    const seen = new Set();
    for (let look = 0; look < 6; look++) {
      await page.waitForTimeout(200);
      seen.add(await picture(page, 'glider'));
    }
    // The first look may come before the first drawing.
    assert.equal(seen.size > 2, reducedMotion !== 'reduce');
  }
});

test('a figure plays with its reflections, and opens in the Lab', async (t) => {
  const page = await open(t, '#/atlas');
  await page.locator('[data-figure="semi-crocodile"] button').click();
  await page.locator('dialog .ghost').waitFor({ state: 'attached' });
  await page.getByRole('dialog').getByRole('link', { name: 'Open in the Lab' }).click();
  await page.locator('.lab').getByText('semi-crocodile').first().waitFor();
});

test('the language and the theme are switched and remembered', async (t) => {
  const page = await open(t, '#/atlas', { locale: 'ru-RU', colorScheme: 'dark' });
  await page.getByRole('heading', { name: 'Атлас фигур' }).waitFor();
  await page.getByRole('button', { name: 'Светлая или тёмная тема' }).click();
  await page.getByRole('button', { name: 'English' }).click();
  await page.reload();
  await page.getByRole('heading', { name: 'Atlas of figures' }).waitFor();
  assert.equal(await page.locator('html').getAttribute('data-theme'), 'light');
});
