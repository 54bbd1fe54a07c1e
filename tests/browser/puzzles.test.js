import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setUp } from './support.js';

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
