import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { stands } from './lab-support.js';
import { fitsPhones, RUSSIAN_PHONE } from './phone-support.js';
import { cells, move, press, ready, says, square, startWith } from './play-support.js';
import { NEEDS_SERVER, setUp } from './support.js';

const { open } = setUp();

const ANNOTATED = `[Event "Lunch"]
{Start} 1. +d4!? $14 {<img src=x onerror=alert(1)>} ({Or} 1. pass +e5 (1... pass {quiet})) 1... pass 1-0`;
const ANNOTATED_MOVES = ANNOTATED.split('\n')[1];
const BLOCKS = '8/5bb1/5bb1/8/8/1ww5/1ww5/8';
const DEEPEST = `[FEN "${BLOCKS} w 8 9 0"]\npass ${'(pass pass '.repeat(24)}+a1${')'.repeat(24)}`;
const KEPT = 'lifeplus.1.play.analyses';

const link = (text) => `#/play/analysis?${new URLSearchParams({ v: 1, p: text })}`;
const listed = (page, hasText) => page.locator('.play-moves button', { hasText });
const isAt = (page, hasText) => page.locator('.play-analysis .play-moves [aria-current]', { hasText }).waitFor();
const lineMoves = (page, row) => page.locator('.play-lines .play-line').nth(row).getByRole('button');

async function exported(page, label = 'Record') {
  await press(page, 'Export');
  const text = await page.getByRole('dialog').getByLabel(label).inputValue();
  await press(page, 'Close');
  return text;
}

const movesText = async (page) => (await exported(page)).split('\n\n')[1].trim().replaceAll('\n', ' ');

async function play(page, ...names) {
  for (const name of names) {
    await move(page, name);
    await isAt(page, name);
  }
}

test('moves branch, take marks and comments, change places, and outlast a reload', async (t) => {
  const page = await open(t, '#/play', { allow: /status of 400/ });
  await page.getByRole('link', { name: 'Analysis board' }).click();
  await play(page, 'd4', 'pass');
  await page.keyboard.press('ArrowLeft');
  await play(page, 'e5', 'a1');
  await page.keyboard.press('ArrowLeft');
  await play(page, 'h1');
  await press(page, 'Mistake');
  await press(page, 'Good move');
  await page.getByLabel('Comment').pressSequentially('flee <b>');
  assert.equal(await movesText(page), '1. +d4 pass (1... +e5 2. +a1 (2. +h1! {flee <b>})) *');

  await press(page, 'Promote the variation');
  assert.equal(await movesText(page), '1. +d4 pass (1... +e5 2. +h1! {flee <b>} (2. +a1)) *');
  await page.keyboard.press('ArrowDown');
  await isAt(page, 'a1');
  await press(page, 'Make this the main line');
  const whole = '1. +d4 +e5 (1... pass) 2. +a1 (2. +h1! {flee <b>}) *';
  assert.equal(await movesText(page), whole);
  await listed(page, 'e5').click();
  await page.keyboard.press('Delete');
  assert.equal(await movesText(page), '1. +d4 pass *');
  await page.keyboard.press('Control+z');
  await isAt(page, 'e5');

  const board = await cells(page);
  await press(page, 'Русский');
  await page.getByRole('heading', { name: 'Доска для анализа' }).waitFor();
  await page.reload();
  await press(page, 'English');
  await page.getByRole('heading', { name: 'Analysis board' }).waitFor();
  assert.deepEqual([await cells(page), await movesText(page)], [board, whole]);
  await page.keyboard.press('Home');
  await move(page, 'g7');
  await page.locator('.toast.error', { hasText: 'g7' }).waitFor();
});

test('an imported record shows its notes as text, and loses none on the analysis board or in a link', async (t) => {
  const page = await open(t, '#/play', { permissions: ['clipboard-read', 'clipboard-write'] });
  await press(page, 'Import a record');
  await page.getByRole('dialog').getByRole('textbox').fill(ANNOTATED);
  await press(page, 'Open');
  await listed(page, '+d4!? +=').waitFor();
  assert.deepEqual(await page.locator('.play-note').allTextContents(), ['Start', '<img src=x onerror=alert(1)>', 'Or']);
  assert.equal(await movesText(page), ANNOTATED_MOVES);
  await listed(page, 'e5').click();
  await isAt(page, 'e5');
  assert.equal(await movesText(page), ANNOTATED_MOVES);
  assert.match(await exported(page), /\[Event "Lunch"\]/);

  await press(page, 'Export');
  await press(page, 'Copy the link');
  await page.locator('.toast').waitFor();
  const other = await open(t, new URL(await page.evaluate(() => navigator.clipboard.readText())).hash);
  await isAt(other, 'e5');
  assert.deepEqual([await cells(other), await movesText(other)], [await cells(page), ANNOTATED_MOVES]);
});

test('opening something else keeps the earlier analysis, and a bad text says why', async (t) => {
  const page = await open(t, link('1. +d4'), { allow: /status of 400/ });
  await page.getByLabel('Comment').fill('mine');
  await press(page, 'Open…');
  await page.getByRole('dialog').getByRole('textbox').fill('1. +z9');
  await press(page, 'Analyse');
  await page.getByRole('alert').filter({ hasText: 'z9' }).waitFor();
  await page.getByRole('dialog').getByRole('textbox').fill('white: b23 c23; black: f67 g67');
  await press(page, 'Analyse');
  await page.getByText('Make moves for both sides').waitFor();
  assert.equal(await exported(page, 'on the board'), `${BLOCKS} w 8 9 0`);
  await press(page, 'Open…');
  await page.getByRole('link', { name: '+d4' }).click();
  await page.locator('.play-note', { hasText: 'mine' }).waitFor();
});

test('a file opens however Windows saved its comments', async (t) => {
  const page = await open(t, link(''));
  const files = {
    d4: Buffer.from('\ufeff1. +d4 {Да}\r\n'),
    e4: Buffer.from('\ufeff1. +e4 {Да}\r\n', 'utf16le'),
    e5: Buffer.from('1. +e5 {\xc4\xe0}\r\n', 'latin1'),
  };
  for (const [name, buffer] of Object.entries(files)) {
    await press(page, 'Open…');
    await page.locator('dialog [type="file"]').setInputFiles({ name: 'game.pgn', mimeType: 'text/plain', buffer });
    await listed(page, name).waitFor();
    assert.equal(await page.locator('.play-note').textContent(), 'Да');
  }
});

test('a variation deeper than a record holds is refused, and damaged work gives way to its source', async (t) => {
  const page = await open(t, link(DEEPEST), { allow: /status of 400/ });
  await listed(page, 'a1').click();
  await page.keyboard.press('ArrowLeft');
  await move(page, 'h1');
  await page.locator('.toast.error', { hasText: 'at most 24 variations' }).waitFor();
  assert.equal(await listed(page, 'h1').count(), 0);

  await page.evaluate((key) => sessionStorage.setItem(key, sessionStorage[key].replace('"+a1"', '"-a1"')), KEPT);
  await page.reload();
  await page.locator('.toast.error', { hasText: 'a1' }).waitFor();
  await listed(page, '+a1').waitFor();
});

test('work is kept when the server is too busy to open it', NEEDS_SERVER, async (t) => {
  const page = await open(t, '#/play/analysis', { allow: /status of 503|No room/ });
  await move(page, 'h1');
  await listed(page, 'h1').waitFor();
  const refuse = (route) => route.fulfill({ status: 503, json: { error: 'No room.' } });
  await page.route('**/api/analysis/open*', refuse, { times: 1 });
  await page.reload();
  await page.getByText('No room.').waitFor();
  await page.reload();
  await listed(page, 'h1').waitFor();
});

test('the computer gives three lines, which are previewed and played, and only for the position shown', async (t) => {
  const page = await open(t, link(`${BLOCKS} w 20 21 78`));
  const start = await cells(page);
  await page.getByRole('switch', { name: 'Computer' }).check();
  await page.locator('.play-computer:not(.thinking) .play-line').nth(2).waitFor();
  const firsts = await page.locator('.play-line button:first-child').allTextContents();
  assert.equal(new Set(firsts).size, 3);
  await lineMoves(page, 1).last().hover();
  const glimpsed = await page.locator('.play-table .glimpse').getAttribute('data-cells');
  await page.mouse.move(0, 0);
  assert.equal(await cells(page), start);
  await lineMoves(page, 1).last().focus();
  await page.keyboard.press('Enter');
  await says(page, /1–0|0–1|½–½/);
  assert.deepEqual([await cells(page), await page.locator('.play-line').count()], [glimpsed, 0]);
  assert.ok((await movesText(page)).startsWith(firsts[1].replace('−', '-')));
  await page.keyboard.press('ArrowLeft');
  assert.match(await lineMoves(page, 0).textContent(), /^40… /);
});

test('a position goes to the Lab and to a new game', async (t) => {
  const page = await open(t, link(`[FEN "${BLOCKS} w 8 9 0"]\n[Border "cotton"]\n1. pass`));
  await page.keyboard.press('End');
  await press(page, 'To the Lab');
  await stands(page, 'white: b23 c23; black: f67 g67');
  await page.goBack();
  await press(page, 'Play from here');
  await press(page, 'Start the game');
  await says(page, 'Your move');
  await page.getByText('cotton borders').waitFor();
  assert.equal(await exported(page, 'on the board'), `${BLOCKS} b 8 9 1`);
});

test('“Better was” shows where the move leads, and opens it beside the move played', async (t) => {
  const record = `[FEN "${BLOCKS} b 20 21 79"]\n40... +h1`;
  const page = await open(t, `#/play?${new URLSearchParams({ record })}`);
  await press(page, 'Review the game');
  const better = await page.locator('.play-better .board').getAttribute('data-cells');
  const first = await page.locator('.play-better .play-line button').textContent();
  await press(page, 'Analyse this line');
  await isAt(page, first);
  await says(page, '0–1');
  assert.equal(await cells(page), better);
  assert.match(await movesText(page), /^40\.\.\. \+h1 \(40\.\.\. \S+\) 1\/2-1\/2$/);
});

test('a player of a running game with a friend is not offered the analysis board', NEEDS_SERVER, async (t) => {
  const host = await open(t, '#/play');
  await startWith(host, { opponent: 'friend' });
  const guest = await open(t, new URL(host.url()).hash);
  await press(guest, 'Join the game');
  await ready(host);
  assert.equal(await host.getByRole('button', { name: 'Analyse' }).count(), 0);
  await press(guest, 'Resign');
  await guest.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await press(host, 'Analyse');
  await host.getByRole('heading', { name: 'Analysis board' }).waitFor();
});

test('on a phone a first tap previews a line and a second plays it', async (t) => {
  const page = await open(t, link(`${BLOCKS} w 20 21 78`), { ...RUSSIAN_PHONE, reducedMotion: 'reduce' });
  await page.getByRole('switch').tap();
  await page.locator('.play-computer:not(.thinking) .play-line').first().waitFor();
  await square(page, 'd3').tap();
  const parts = ['.play-table .board', '.play-controls button', '.play-computer', '.play-navigation'];
  await fitsPhones(
    page,
    'analysis',
    parts.map((part) => page.locator(part)),
  );
  await lineMoves(page, 0).first().tap();
  await page.locator('.play-table .glimpse').waitFor();
  assert.equal(await listed(page).count(), 0);
  await lineMoves(page, 0).first().tap();
  await isAt(page);
});

test('the link and the kept work of version 1 open', async (t) => {
  const sample = JSON.parse(readFileSync(new URL('../fixtures/analysis-1.json', import.meta.url)));
  const page = await open(t, sample.link);
  await isAt(page, 'e5');
  assert.equal(await movesText(page), '1. +d4 {centre} 1... pass (1... +e5 2. pass) *');
  await page.locator('.play-bar.black:nth-child(3)').waitFor();

  await page.evaluate((work) => Object.assign(sessionStorage, work), sample.sessionStorage);
  await page.reload();
  await isAt(page, 'e5');
  assert.equal(await movesText(page), '{Start} 1. +d4!? pass ({Or} 1... +e5 {bolder}) *');
  assert.ok(await page.getByRole('switch').isChecked());
});
