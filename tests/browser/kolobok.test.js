import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BREAKAGE, breakHost, ON_SITE, PHONE, setUp } from './support.js';

const { server, open } = setUp();

/** Right and then down gathers its three grains, worth 530 with the bonus. It has no golovan, so no chance. */
const BEND = ['#####', '#K..#', '###.#', '#####'].join('\n');

const press = (page, name) => page.getByRole('button', { name, exact: true }).last().click();
const screen = (page, name) => page.locator(`.arena[data-screen="${name}"]`).waitFor();
const score = (page, points) => page.locator('.points', { hasText: new RegExp(`^${points}$`) }).waitFor();
const storedBest = (page) => page.evaluate(() => localStorage.getItem('lifeplus.1.kolobok.best'));

async function openGame(t, hash = '#/kolobok', options = {}) {
  const page = await open(t, hash, options);
  await page.getByText('The autopilot is playing').waitFor();
  return page;
}

async function choose(page, text) {
  await press(page, 'Load a maze');
  await page.locator('input[type=file]').setInputFiles({ name: 'm.txt', mimeType: '', buffer: Buffer.from(text) });
}

async function play(page, maze) {
  if (maze) {
    await choose(page, maze);
    await page.locator('.own').waitFor();
  }
  await press(page, 'Play');
  await page.getByText('Get ready…').waitFor();
}

test('keys steer and score in any layout, and an own maze sets no best score', async (t) => {
  const page = await openGame(t, '#/kolobok?seed=42');
  await play(page, BEND);
  await page.keyboard.press('ArrowRight');
  await score(page, 20);
  await page.dispatchEvent('body', 'keydown', { key: 'ы', code: 'KeyS' });
  await page.getByRole('heading', { name: 'He got away from them all!' }).waitFor();
  assert.match(await page.locator('.card').textContent(), /all!530 points.*Seed 42$/);
  assert.match(await page.locator('[aria-live]').textContent(), /You have won/);
  assert.equal(await storedBest(page), null);
  await page.keyboard.press('KeyR');
  await score(page, 0);
});

test('one touch steers twice, and the page does not scroll', async (t) => {
  const page = await openGame(t, '#/kolobok', { ...PHONE, viewport: { width: 360, height: 640 } });
  await play(page, BEND);
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, x, y) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y }] });
  await touch('touchStart', 100, 500);
  await touch('touchMove', 150, 503);
  await score(page, 20);
  await touch('touchMove', 153, 550);
  await score(page, 530);
  const size = await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);
  assert.deepEqual(size, [360, 640]);
});

test('a hidden tab or a lost focus pauses the game until the player resumes', async (t) => {
  const page = await openGame(t);
  await play(page, BEND);
  const setHidden = (value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };
  await page.keyboard.press('ArrowRight');
  await page.evaluate(setHidden, true);
  await page.evaluate(setHidden, false);
  await screen(page, 'paused');
  // A second game is the clock: once it has scored, this one would have too.
  const other = await openGame(t);
  await play(other, BEND);
  await other.keyboard.press('ArrowRight');
  await score(other, 20);
  assert.equal(await page.locator('.points').textContent(), '0');
  await page.keyboard.press('Space');
  await score(page, 20);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await screen(page, 'paused');
});

test("the best score is a person's, and survives a reload", async (t) => {
  const page = await openGame(t, '#/kolobok?seed=1');
  await score(page, '[1-9]\\d+');
  assert.equal(await storedBest(page), null);
  await play(page);
  await page.keyboard.press('ArrowLeft');
  await score(page, '[1-9]\\d+');
  await page.keyboard.press('KeyP');
  await screen(page, 'paused');
  await page.reload();
  const best = await storedBest(page);
  assert.ok(Number(best) >= 10);
  assert.equal(await page.locator('.best').textContent(), best);
});

test('a bad maze is refused naming the place, and a huge one by its size', async (t) => {
  const page = await openGame(t);
  await choose(page, '#######\n#K.G#.#\n#######');
  assert.match(await page.getByRole('alert').textContent(), /m\.txt was not loaded: .*line 2, column 6/i);
  await press(page, 'Close');
  await page.getByRole('alert').waitFor({ state: 'hidden' });
  await choose(page, '#'.repeat(64 * 1024 + 1));
  assert.match(await page.getByRole('alert').textContent(), /at most 64 KiB/);
});

test("a dropped maze's name stays text, and the built-in mazes come back", async (t) => {
  const page = await openGame(t);
  const name = '<img src=x><i>Mine</i>';
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'mine.txt'));
    return transfer;
  }, `name: ${name}\n${BEND}`);
  await page.dispatchEvent('.arena', 'drop', { dataTransfer });
  await page.locator('.maze-name', { hasText: name }).waitFor();
  assert.equal(await page.locator('.own b').textContent(), name);
  assert.equal(await page.locator('main :is(img, i)').count(), 0);
  await press(page, 'Built-in mazes');
  await play(page);
  await page.getByText('Maze 1 of 6', { exact: true }).waitFor();
});

test('a lost connection is said, and comes back with the loaded maze', async (t) => {
  const page = await openGame(t, '#/kolobok', BREAKAGE);
  await play(page, `name: Bend\n${BEND}`);
  const restore = await breakHost(page, server);
  if (!ON_SITE) assert.match(await page.getByRole('alert').textContent(), /connection to Life\+ is lost/);
  await restore();
  await page.getByRole('alert').waitFor({ state: 'hidden' });
  await play(page);
  assert.equal(await page.locator('.maze-name').textContent(), 'Bend');
});
