import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fitsPhones, RUSSIAN_PHONE } from './phone-support.js';
import { BREAKAGE, breakHost, ON_SITE, PHONE, setUp } from './support.js';

const { server, open, blankPage } = setUp();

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

/** In the bend, with two grains gathered and the third waiting for a turn down. */
async function playHalf(page) {
  await play(page, `name: Bend\nname.ru: Поворот\n${BEND}`);
  await page.keyboard.press('ArrowRight');
  await score(page, 20);
}

async function finishFromPause(page, resume = 'Resume') {
  await screen(page, 'paused');
  await score(page, 20);
  await press(page, resume);
  await page.keyboard.press('ArrowDown');
  await score(page, 530);
}

test('a game and its maze outlast a reload, another section and the other language', async (t) => {
  const page = await openGame(t);
  await playHalf(page);
  await page.reload();
  await screen(page, 'paused');
  await score(page, 20);
  await press(page, 'Resume');
  await page.getByRole('link', { name: 'Puzzles' }).click();
  await page.locator('main .puzzles').waitFor();
  await page.goBack();
  await screen(page, 'paused');
  await press(page, 'Русский');
  await page.locator('.maze-name', { hasText: 'Поворот' }).waitFor();
  await finishFromPause(page, 'Продолжить');
  await screen(page, 'ended');
  await page.reload();
  await page.getByRole('heading', { name: 'Колобок ото всех ушёл!' }).waitFor();
  await press(page, 'В меню');
  await page.reload();
  await page.locator('.own', { hasText: 'Поворот' }).waitFor();
});

test('a lost host or a silent connection pauses the game, which then goes on', async (t) => {
  const page = await blankPage(t, BREAKAGE);
  const sockets = [];
  await page.routeWebSocket(/kolobok/, (socket) => sockets.push(socket.connectToServer()));
  await page.goto(`${server.url}#/kolobok`);
  await page.getByText('The autopilot is playing').waitFor();
  await playHalf(page);
  const restore = await breakHost(page, server);
  if (!ON_SITE) assert.match(await page.getByRole('alert').textContent(), /connection to Life\+ is lost/);
  await restore();
  await page.locator('.arena[data-screen="paused"]:not(.offline)').waitFor();
  if (!ON_SITE) {
    sockets.at(-1).onMessage(() => {});
    await press(page, 'Resume');
    await page.locator('.arena[data-screen="paused"]:not(.offline)').waitFor();
  }
  await finishFromPause(page);
});

test('a kept game or maze that cannot be played is given up, with the reason', async (t) => {
  const page = await openGame(t);
  await page.evaluate(() => {
    sessionStorage.setItem('lifeplus.1.kolobok.game', '{"seed":1,"steering":"999999"}');
    sessionStorage.setItem('lifeplus.1.kolobok.maze', JSON.stringify(btoa('no maze')));
  });
  await page.reload();
  await page.getByRole('alert').getByText('The game cannot go on').waitFor();
  await page.getByText('The autopilot is playing').waitFor();
  assert.equal(await page.locator('.own').count(), 0);
});

test('the maze, its controls and its cards fit a phone', async (t) => {
  const page = await open(t, '#/kolobok', RUSSIAN_PHONE);
  const parts = (...selectors) => selectors.map((selector) => page.locator(selector));
  await page.getByText('Играет автопилот').waitFor();
  await fitsPhones(page, 'kolobok-title', parts('.card h1', '.card .primary'));
  await press(page, 'Играть');
  await page.getByText('Лабиринт 1 из 6', { exact: true }).waitFor();
  await press(page, 'Пауза');
  await fitsPhones(page, 'kolobok-paused', parts('.maze-field', '.hud .buttons', '.points', '.card .primary'));
  // Left alone for so long, Kolobok has been caught three times.
  await page.addInitScript(() =>
    sessionStorage.setItem('lifeplus.1.kolobok.game', '{"seed":1,"steering":"l9000","over":true,"record":true}'),
  );
  await page.reload();
  await screen(page, 'ended');
  await fitsPhones(page, 'kolobok-end', parts('.maze-field', '.card h2', '.total', '.card .primary', '.card .quiet'));
});
