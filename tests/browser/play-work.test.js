// What a player has done stays, happens once, and is told truly.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BRINK, cells, chooseBlocks, move, press, reaches, ready, says, square, startWith } from './play-support.js';
import { setUp } from './support.js';

const { open } = setUp();

const STILL = { reducedMotion: 'reduce' };
const control = (page, name) => page.getByRole('button', { name, exact: true });
const chosen = (page) => page.locator('.play-setup [aria-pressed="true"]').allTextContents();
const typed = (page) =>
  page.locator('.play-setup :is(textarea, [type="number"])').evaluateAll((all) => all.map((each) => each.value));
const playLink = (border, squares) => `#/play?${new URLSearchParams({ p: `#C Life+/1 border=${border}\n${squares}` })}`;

test('the form keeps what a pattern states and what is changed, through a language, a section and a reload', async (t) => {
  const page = await open(t, playLink('cotton', 'white: b23 2c2 c3; black: f67 g67'), STILL);
  assert.equal((await chosen(page)).at(-1), 'Cotton');
  assert.deepEqual((await typed(page)).slice(1), ['40', '1', '0']);
  await press(page, '5+3');
  await page.getByLabel('Black’s reserve').fill('7');
  await page.getByLabel('Either side').check();
  const before = [await chosen(page), await typed(page)];
  await press(page, 'Русский');
  await press(page, 'English');
  await page.getByRole('link', { name: 'Puzzles' }).click();
  await page.goBack();
  await page.reload();
  await control(page, 'Start the game').waitFor();
  assert.deepEqual([await chosen(page), await typed(page)], before);
  await press(page, 'Start the game');
  await page.getByText('cotton borders · any counter may be taken off').waitFor();

  await page.evaluate((hash) => location.assign(hash), playLink('torus', 'white: b23 c23; black: f67 g67'));
  await page.getByText("A game cannot keep this pattern's board (8×8 torus)").waitFor();
  assert.equal((await chosen(page)).at(-1), 'Mirror');
  await page.getByLabel('Position').fill('#C Life+/1 border=cotton\nwhite: b23 c23; black: f67 g67');
  await page.getByRole('button', { name: 'Cotton', pressed: true }).waitFor();
});

test('a double click makes one move and takes back one; a draw is asked about and can be taken back', async (t) => {
  const page = await open(t, '#/play', STILL);
  await page.getByRole('button', { name: 'Two players' }).click();
  await chooseBlocks(page, 40);
  await control(page, 'Start the game').dblclick();
  for (const target of [control(page, 'Pass'), square(page, 'a8'), control(page, 'Pass')]) {
    await ready(page);
    await target.dblclick({ delay: 40 });
  }
  await reaches(page, 3);
  await control(page, 'Take back').dblclick({ delay: 40 });
  await reaches(page, 2);
  await press(page, 'Draw');
  await press(page, 'Play on');
  await says(page, 'White to move');
  await press(page, 'Draw');
  await page.getByRole('dialog').getByRole('button', { name: 'Draw' }).click();
  await says(page, '½–½');
  await press(page, 'Take back');
  await says(page, 'White to move');
  await reaches(page, 2);
  await control(page, 'Previous move (←)').dblclick();
  assert.equal(await page.locator('.play-moves [aria-current]').count(), 0);
});

test('a loss is foretold and told; its review, the flip and the move shown stay; it can be taken back', async (t) => {
  const page = await open(t, '#/play', STILL);
  await startWith(page, BRINK);
  await ready(page);
  const start = await cells(page);
  await square(page, 'c2').hover();
  assert.match(await page.locator('.play-forecast').textContent(), /Ends the game: you lose$/);
  await move(page, 'c2');
  await says(page, 'You lost. 0–1 · Black wins: White has no counters left on the board.');
  await press(page, 'Review the game');
  const graph = await page.locator('.play-graph .share').getAttribute('d');
  await press(page, 'Flip the board (F)');
  await press(page, 'To the start (Home)');

  await page.getByRole('link', { name: 'Play', exact: true }).click();
  assert.equal(await page.locator('.play-recent b').textContent(), 'You lost · 0–1');
  await page.goBack();
  await press(page, 'Русский');
  await page.reload();
  await says(page, 'Вы проиграли. 0–1 · Чёрные выиграли: у белых не осталось фишек на доске.');
  assert.equal(await page.locator('.play-graph .share').getAttribute('d'), graph);
  assert.equal(await cells(page), start);
  assert.equal(await page.locator('.play-bar').last().getAttribute('class'), 'play-bar black');

  await press(page, 'Вернуть ход');
  await says(page, 'Ваш ход');
  await press(page, 'Сдаться');
  await page.getByRole('dialog').getByRole('button', { name: 'Сдаться' }).click();
  await says(page, 'Вы проиграли. 0–1 · Чёрные выиграли: белые сдались.');
});
