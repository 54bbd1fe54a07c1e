import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { BINARY, setUp } from './support.js';

const { open } = setUp();

test('a match plays out with the scores that the command line gives its seed', async (t) => {
  const expected = JSON.parse(execFileSync(BINARY, ['azart', '--seed', '7', '-n', '3', '--json']));
  const page = await open(t, '#/azart?seed=7');
  await page.getByLabel('Rounds').fill('3');
  await page.getByRole('button', { name: 'Black' }).click();
  await page.getByRole('button', { name: 'Sow and play' }).click();
  await page.waitForFunction(() => Number(document.querySelector('.generation').textContent) > 2);
  for (const _ of expected.rounds) await page.getByRole('button', { name: 'Skip to the end' }).click();
  const scores = expected.rounds.map(({ score }) => `${score.white} : ${score.black}`);
  assert.deepEqual(await page.locator('.results b').allTextContents(), scores);
  assert.equal((await page.locator('.tug span').allTextContents()).join(' : '), scores[2]);
  const verdict = { black: /You win/, white: /You lose/, draw: /drawn/ }[expected.winner];
  assert.match(await page.locator('.status').textContent(), verdict);
});
