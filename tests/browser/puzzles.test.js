import assert from 'node:assert/strict';
import { test } from 'node:test';
import { failsOnce, LOST, outlasts, press, STILL, square, visit } from './lesson-support.js';
import { fitsPhones, RUSSIAN_PHONE } from './phone-support.js';
import { NEEDS_SERVER, setUp } from './support.js';

const { open } = setUp();

test('a two-act puzzle is failed, taken back, solved by its hints and remembered', async (t) => {
  const page = await open(t, '#/puzzles');
  assert.ok((await page.locator('li a').count()) >= 30);
  await page.locator('h2:text("Two acts") + ul a').first().click();
  for (const left of ['2 acts left', '1 act left']) {
    await page.getByText(left).waitFor();
    await page.locator('[data-square="h8"]').click();
  }
  await page.getByText('Not this time').waitFor();
  await page.getByRole('button', { name: 'Take back' }).click();
  await page.getByText('1 act left').waitFor();
  await page.getByRole('button', { name: 'Start again' }).click();
  for (const left of ['2 acts left', '1 act left']) {
    await page.getByText(left).waitFor();
    await page.getByRole('button', { name: 'Hint' }).click();
    await page.getByRole('gridcell', { name: /Hint/ }).click();
  }
  await page.getByText('Solved!').waitFor();
  await page.getByRole('link', { name: 'All puzzles' }).click();
  await page.getByText('Solved: 1 of').waitFor();
});

test('a double click is one act, and the attempt is kept', async (t) => {
  const page = await open(t, '#/puzzles/27', STILL);
  await square(page, 'd5').dblclick();
  await page.getByText('2 acts left').waitFor();
  const state = async () => [
    await page.locator('.board').getAttribute('data-cells'),
    (await page.locator('.status').textContent()).match(/\d/)[0],
  ];
  await outlasts(page, state, () => page.getByRole('link', { name: 'Go on with puzzle 27' }).click());
});

test('wiping out Black says that White must survive, before and after', async (t) => {
  const page = await open(t, '#/puzzles/5', STILL);
  assert.equal(await page.locator('h1').textContent(), 'Wipe out Black and keep White alive');
  await square(page, 'd5').click();
  await page.getByText('Not this time. Black is gone, but so is White, which must survive.').waitFor();
});

test('an untidy link opens its puzzle, and an unknown number is named', async (t) => {
  const page = await open(t, '#/puzzles/2).');
  assert.equal(await page.locator('h1').textContent(), 'Make the figure “blinker”');
  await visit(page, '#/puzzles/200');
  assert.equal(await page.getByRole('alert').textContent(), 'There is no puzzle “200”. Choose one of these.');
});

test('an act that fails to arrive can be sent again', NEEDS_SERVER, async (t) => {
  const page = await open(t, '#/puzzles/27', LOST);
  await failsOnce(page, 'puzzles', () => square(page, 'h8').click());
  await page.getByText('2 acts left').waitFor();
  await failsOnce(page, 'puzzles', () => press(page, 'Take back'));
  await page.getByText('3 acts left').waitFor();
});

test('the task, board, controls and verdict are in view together on a phone', async (t) => {
  const page = await open(t, '#/puzzles', RUSSIAN_PHONE);
  const parts = ['.task', '.board', '.controls', '.status'].map((part) => page.locator(part));
  for (const [id, name] of [
    [5, 'd5'],
    [2, 'h8'],
  ]) {
    await visit(page, `#/puzzles/${id}`);
    await square(page, name).tap();
    await page.getByText('Не вышло').waitFor();
    await fitsPhones(page, `puzzle-${id}`, parts);
  }
});
