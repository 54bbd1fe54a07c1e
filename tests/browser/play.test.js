import assert from 'node:assert/strict';
import { test } from 'node:test';
import { link } from './lab-support.js';
import { cells, chooseBlocks, move, press, reaches, ready, says, square } from './play-support.js';
import { PHONE, setUp } from './support.js';

const { open } = setUp();

const marks = (page, kind) => page.locator(`.play-table .mark.${kind}`).count();

test('a whole game against the computer, its review and a rematch', async (t) => {
  const page = await open(t, '#/play');
  await press(page, '1');
  await chooseBlocks(page, 2);
  await press(page, 'Start the game');
  await ready(page);
  const start = await cells(page);
  await press(page, 'Hint');
  await page.locator('.play-forecast code').waitFor();
  await move(page, 'pass');
  await reaches(page, 2);
  await move(page, 'a8');
  await says(page, /1–0|0–1|½–½/);

  await press(page, 'Review the game');
  await page.locator('.play-graph').click({ position: { x: 2, y: 20 } });
  assert.equal(await cells(page), start);
  await page.keyboard.press('ArrowRight');
  assert.match(await page.locator('.play-moves [aria-current]').textContent(), /^pass/);

  await press(page, 'Rematch');
  await page.locator('.play-bar.black', { hasText: 'You' }).waitFor();
  await reaches(page, 1);
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await page.locator('.play-recent').waitFor();
  assert.equal(await page.locator('.play-recent a').count(), 2);
});

test('the review marks a blunder and shows the better move', async (t) => {
  const page = await open(t, `#/play?${new URLSearchParams({ p: 'white: c3 d3 e3; black: f67 g67' })}`);
  await page.getByLabel('White’s reserve').fill('30');
  await page.getByLabel('Moves each').fill('1');
  await press(page, 'Start the game');
  await ready(page);
  const start = await cells(page);
  await move(page, 'd3');
  await says(page, '0–1');
  await press(page, 'Review the game');
  assert.match(await page.locator('.play-moves .blunder').textContent(), /^−d3\?\?/);
  await page.getByRole('button', { name: /^Better was/ }).click();
  assert.equal(await cells(page), start);
  assert.equal(await page.locator('.play-table .mark.ring, .play-controls .primary').count(), 1);
});

test('a first tap previews a move and a second plays it; the record reads back', async (t) => {
  const page = await open(t, '#/play', { ...PHONE, allow: /status of 4/ });
  await page.getByRole('button', { name: 'Two players' }).tap();
  await chooseBlocks(page, 40);
  await press(page, 'Start the game');
  await ready(page);
  const start = await cells(page);
  await square(page, 'd3').tap();
  assert.deepEqual([await marks(page, 'dies'), await marks(page, 'born')], [2, 2]);
  assert.match(await page.locator('.play-forecast').textContent(), /^\+d3White12±0Black13±0/);
  assert.equal(await cells(page), start);
  await square(page, 'd3').tap();
  await reaches(page, 1);
  const after = await cells(page);
  assert.equal(after.slice(32, 56), '..w......w.w.....w.w....');

  await press(page, 'Export');
  const record = await page.getByLabel('Record').inputValue();
  await press(page, 'Close');
  await press(page, 'Resign');
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await says(page, '1–0');
  await page.getByRole('link', { name: 'New game' }).click();
  await press(page, 'Import a record');
  await page.getByRole('dialog').getByRole('textbox').fill('1. +z9');
  await press(page, 'Open');
  await page.getByRole('alert').filter({ hasText: 'z9' }).waitFor();
  await page.getByRole('dialog').getByRole('textbox').fill(record);
  await press(page, 'Open');
  await says(page, 'Black to move');
  assert.equal(await cells(page), after);
});

test('a position from the Lab is played by keyboard', async (t) => {
  const page = await open(t, link('white: b23 c23; black: f67 g67'));
  await page.getByText('Files', { exact: true }).click();
  await press(page, 'Play from here');
  await page.getByRole('button', { name: 'Two players' }).click();
  await press(page, 'Start the game');
  await ready(page);
  assert.equal(await cells(page), '.............bb......bb..................ww......ww.............');
  await square(page, 'a8').focus();
  await page.keyboard.press('ArrowDown');
  assert.match(await page.locator('.play-forecast').textContent(), /^\+a7White11−1/);
  await page.keyboard.press('Enter');
  await reaches(page, 1);
});
