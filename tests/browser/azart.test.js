import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { copiedLink, failsOnce, LOST, outlasts, press, STILL, visit } from './lesson-support.js';
import { fitsPhones, RUSSIAN_PHONE } from './phone-support.js';
import { BINARY, NEEDS_SERVER, setUp } from './support.js';

const { open } = setUp();
const scores = (page) => page.locator('.results b').allTextContents();
const sown = (page) => page.locator('.tug .white').waitFor();

test('a match plays out with the scores that the command line gives its seed', async (t) => {
  const expected = JSON.parse(execFileSync(BINARY, ['azart', '--seed', '7', '-n', '3', '--json']));
  const page = await open(t, '#/azart?seed=7');
  await page.getByLabel('Rounds').fill('3');
  await page.getByRole('button', { name: 'Black' }).click();
  await page.getByRole('button', { name: 'Sow and play' }).click();
  await page.waitForFunction(() => Number(document.querySelector('.generation').textContent) > 2);
  for (const _ of expected.rounds) await page.getByRole('button', { name: 'Skip to the end' }).click();
  const expectedScores = expected.rounds.map(({ score }) => `${score.white} : ${score.black}`);
  assert.deepEqual(await scores(page), expectedScores);
  assert.equal((await page.locator('.tug span').allTextContents()).join(' : '), expectedScores[2]);
  const verdict = { black: /You won with Black/, white: /You lost with Black/, draw: /drawn/ }[expected.winner];
  assert.match(await page.locator('.status').textContent(), verdict);
});

test('a match keeps its colour, rounds and place until it is abandoned', async (t) => {
  const page = await open(t, '#/azart?seed=7&rounds=3', STILL);
  await press(page, 'Black');
  await page.getByRole('button', { name: 'Sow and play' }).dblclick();
  await sown(page);
  assert.deepEqual(await scores(page), []);
  assert.ok(await page.getByRole('button', { name: 'White' }).isDisabled());
  await press(page, 'Skip to the end');
  await page.getByText('Round 2 of 3 · match 1 : 0').waitFor();
  await page.getByRole('slider').fill('5');
  const state = async () => [
    await scores(page),
    await page.locator('.board').getAttribute('data-cells'),
    await page.locator('.stake [aria-pressed="true"]:disabled .chip.black').count(),
  ];
  await outlasts(page, state);
  await page.getByRole('link', { name: 'Azart' }).click();
  const link = await copiedLink(page);
  assert.match(link, /#\/azart\?seed=7&rounds=3$/);
  await visit(page, new URL(link).hash);
  assert.deepEqual(await scores(page), ['6 : 4']);
  await press(page, 'Abandon the match');
  await press(page.getByRole('dialog'), 'Abandon the match');
  await page.getByText('Back a colour and sow the board.').waitFor();
  assert.ok(await page.getByRole('button', { name: 'White' }).isEnabled());
});

test('dragging to the last move counts the round once, and the verdict keeps to the backed colour', async (t) => {
  const page = await open(t, '#/azart?seed=7&rounds=1');
  await press(page, 'Sow and play');
  await sown(page);
  for (const key of ['End', 'Home', 'End']) await page.getByRole('slider').press(key);
  await press(page, 'Black');
  await page.reload();
  await sown(page);
  assert.deepEqual(await scores(page), ['6 : 4']);
  assert.match(await page.locator('.status').textContent(), /^You won with White! White\s1, Black\s0/);
});

test('an untidy link opens its match, and one that cannot be understood says so', async (t) => {
  const page = await open(t, '#/azart?seed=7&rounds=3).');
  assert.equal(await page.getByLabel('Rounds').inputValue(), '3');
  for (const part of ['rounds=0', 'rounds=100', 'seed=seven']) {
    await visit(page, `#/azart?${part}`);
    assert.match(await page.getByRole('alert').textContent(), new RegExp(`cannot be understood: “${part}”`));
  }
});

test('a round that fails to arrive is asked for again', NEEDS_SERVER, async (t) => {
  const page = await open(t, '#/azart?seed=7', LOST);
  await failsOnce(page, 'azart', () => press(page, 'Sow and play'));
  await sown(page);
  await failsOnce(page, 'azart', () => press(page, 'Skip to the end'));
  await press(page, 'Skip to the end');
  assert.deepEqual(await scores(page), ['6 : 4', '18 : 11']);
});

test('the stake, board, controls and verdict are in view together on a phone', async (t) => {
  const page = await open(t, '#/azart?seed=7&rounds=1', RUSSIAN_PHONE);
  await press(page, 'Засеять и играть');
  await press(page, 'К концу раунда');
  const parts = ['.stake', '.board', '.controls', '.status'].map((part) => page.locator(part));
  await fitsPhones(page, 'azart', parts);
});
