import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FIRST, press, stands } from './lab-support.js';
import { fitsPhones, RUSSIAN_PHONE } from './phone-support.js';
import { NEEDS_SERVER, PHONE, setUp } from './support.js';

const { open, blankPage, server } = setUp();
const LOST = { allow: /Failed to load resource/ };

for (const file of ['lab/camera.js', 'lab/ru.json', 'lab/style.css', 'common/ru.json']) {
  test(`without ${file} a section says so in the page's language, and tries again`, NEEDS_SERVER, async (t) => {
    const page = await blankPage(t, { ...LOST, locale: 'ru-RU' });
    await page.route(`**/${file}`, (route) => route.abort());
    await page.goto(`${server.url}#/lab`);
    const failure = page.locator('.not-loaded');
    await failure.waitFor();
    assert.doesNotMatch(await failure.innerText(), /[a-z]{5}/i);
    await page.unrouteAll();
    await failure.getByRole('button').click();
    await stands(page, FIRST);
  });
}

test('a request that is lost once is repeated', NEEDS_SERVER, async (t) => {
  const page = await open(t, '#/lab', LOST);
  await page.route('**/api/figures*', (route) => route.abort(), { times: 1 });
  await press(page, 'Stamp a figure');
  await page.getByRole('dialog').waitFor();
});

test('a double click, a double tap and a held Enter each act once', async (t) => {
  const page = await open(t, '#/puzzles', PHONE);
  const button = page.getByRole('button', { name: 'Light or dark' });
  const theme = () => page.locator('html').getAttribute('data-theme');
  await button.dblclick();
  assert.equal(await theme(), 'dark');

  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  assert.equal(await theme(), 'light');

  // The taps carry their own times, so that a slow machine cannot part them.
  const [screen, { x, y }] = [await page.context().newCDPSession(page), await button.boundingBox()];
  const start = Date.now() / 1000 + 1;
  for (const [index, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
    const touchPoints = type === 'touchStart' ? [{ x: x + 19, y: y + 19 }] : [];
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + index * 0.06 });
  }
  await page.locator('html[data-theme="dark"]').waitFor();
  await press(page, 'Русский');
  assert.equal(await theme(), 'dark');
});

test('the header fits every phone, and shows the current section', async (t) => {
  const page = await open(t, '#/kolobok', RUSSIAN_PHONE);
  const parts = ['.brand', '.masthead [aria-current]', '.masthead .language', '.masthead .square'];
  await fitsPhones(
    page,
    'header',
    parts.map((part) => page.locator(part)),
  );
});
