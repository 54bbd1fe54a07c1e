import assert from 'node:assert/strict';
import { test } from 'node:test';
import { copiedLink, failsOnce, LOST, outlasts, press, STILL, square, visit } from './lesson-support.js';
import { fitsPhones, RUSSIAN_PHONE } from './phone-support.js';
import { NEEDS_SERVER, PHONE, setUp } from './support.js';

const { open } = setUp();
const cells = (scope) => scope.locator('.table .board').getAttribute('data-cells');
const label = (scope, name) => square(scope, name).getAttribute('aria-label');
const tab = (name) => (page) => page.locator(`.tabs a[href^="#/learn/${name}"]`).click();

test('a newcomer lands on a board that plays by itself', async (t) => {
  const page = await open(t, '');
  await page.locator('.welcome .white .reserve', { hasText: /reserve [1-9]/ }).waitFor();
  assert.equal(await page.locator('.rule').count(), 6);
});

test('a rule’s board is changed and stepped by keyboard, with reasons', async (t) => {
  const page = await open(t, '#/learn', STILL);
  const rule = page.getByRole('region', { name: 'Colour' });
  await square(rule, 'c3').focus();
  for (const key of ['Enter', 'Enter']) await page.keyboard.press(key);
  await press(rule, 'Make a move');
  await rule.getByText('A white counter is born of the triad c3 c4 c5.').first().waitFor();
  await square(rule, 'a1').click();
  await rule.getByText('Generation 1*').waitFor();
  await press(rule, 'Start again');
  assert.equal(await square(rule, 'c3').getAttribute('aria-label'), 'c3, black counter');
});

test('a double birth is shown happening, and our choices are marked', async (t) => {
  const page = await open(t, '#/learn');
  const rule = page.getByRole('region', { name: 'Borders' });
  await rule.locator('.table').scrollIntoViewIfNeeded();
  await rule.locator('.ghost').waitFor({ state: 'attached' });
  await rule.getByText('reserve 1').waitFor();
  await press(rule, 'Corner');
  await rule.getByText('Our choice').waitFor();
  await rule.getByText('goes to the black reserve').waitFor();
});

test('the procedure marks deaths, then births, and only then moves', async (t) => {
  const page = await open(t, '#/learn/procedure');
  await press(page, 'At a mirror');
  const start = await cells(page);
  await press(page, 'Next stage');
  await page.locator('.table .mark.dies').nth(1).waitFor();
  assert.equal(await page.locator('.table .mark.born').count(), 0);
  await press(page, 'Next stage');
  assert.equal(await square(page, 'g4').getAttribute('aria-label'), 'g4, empty, white is born, double birth');
  assert.equal(await cells(page), start);
  await press(page, 'Play');
  await page.locator(`.board[data-cells="${'.'.repeat(64)}"]`).waitFor();
});

test('an exercise is got wrong and then put right, on a phone', async (t) => {
  const page = await open(t, '#/learn/exercise?seed=1', PHONE);
  await square(page, 'h8').tap();
  await press(page, 'Check');
  await page.getByText('Wrong. Nothing is born here: the square has no neighbours').waitFor();
  const missed = await page.locator('.notes li', { hasText: 'Missed' }).locator('b').allTextContents();
  for (const name of ['h8', ...missed]) await square(page, name).tap();
  await press(page, 'Check');
  await page.getByText('All correct.').waitFor();
  await press(page, 'Next level');
  await page.waitForURL(/level=crowding/);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 390));
});

test('the answer to a mirror exercise passes the check, and a reload keeps the position', async (t) => {
  const page = await open(t, '#/learn/exercise?level=mirror', { locale: 'ru' });
  const position = await cells(page);
  await page.reload();
  assert.equal(await cells(page), position);
  await press(page, 'Показать ответ');
  await page.getByText('Вот ответ.').waitFor();
  await press(page, 'Проверить');
  await page.getByText('Всё верно!').waitFor();
});

test('a scenario is one click away, and its colours can be sown again', async (t) => {
  const page = await open(t, '#/learn/scenarios', STILL);
  await page.getByRole('link', { name: 'Two corner pulsars' }).click();
  await page.getByText(/^The left figure/).waitFor();
  await page.goto(page.url().replace(/seed=\d+/, 'seed=1'));
  await page.getByText('Seed 1.').waitFor();
  const sown = await cells(page);
  await press(page, 'Sow the colours again');
  await page.getByText('Seed 1.').waitFor({ state: 'detached' });
  assert.notEqual(await cells(page), sown);
  assert.equal((await cells(page)).replaceAll('b', 'w'), sown.replaceAll('b', 'w'));
  assert.match(
    await page.getByRole('link', { name: 'Open in the Lab' }).getAttribute('href'),
    /^#\/lab\?v=1&p=.*20x20/,
  );
});

test('an unknown scenario is named above the gallery', async (t) => {
  const page = await open(t, '#/learn/scenarios/99');
  await page.getByRole('alert').getByText('There is no scenario “99”. Choose one of these.').waitFor();
  await page.getByRole('link', { name: 'Two gliders' }).waitFor();
  for (const id of ['улей', '100%']) {
    await page.goto(page.url().replace(/[^/]*$/, id));
    await page.getByText(`There is no scenario “${id}”.`).waitFor();
  }
});

test('a rule’s drawing, its case and its reasons are kept', async (t) => {
  const page = await open(t, '#/learn', STILL);
  const [birth, borders] = [2, 4].map((index) => page.locator('.rule').nth(index));
  await square(birth, 'a1').dblclick();
  assert.equal(await label(birth, 'a1'), 'a1, black counter');
  await press(borders, 'Corner');
  await press(borders, 'Make a move');
  await borders.locator('.notes').waitFor();
  await outlasts(page, async () => [
    await cells(birth),
    await cells(borders),
    await borders.locator('.notes b').allTextContents(),
    await borders.locator('.tag').count(),
  ]);
});

test('the procedure keeps its position and stage, and names an example only while it is on the board', async (t) => {
  const page = await open(t, '#/learn/procedure', STILL);
  await square(page, 'a1').click();
  assert.equal(await page.locator('.segmented [aria-pressed="true"]').count(), 0);
  await press(page, 'Next stage');
  await page.locator('.table .mark.dies').first().waitFor();
  const state = async () => [await cells(page), await page.locator('.notes b').allTextContents()];
  await outlasts(page, state, tab('procedure'));
});

test('an exercise keeps its marks and their check, also while another level is tried', async (t) => {
  const page = await open(t, '#/learn/exercise?level=colours&seed=3', STILL);
  await square(page, 'a1').dblclick();
  await press(page, 'Check');
  await page.locator('.mark.bad').first().waitFor();
  const state = async () => [await cells(page), await page.locator('.table .layer').nth(1).innerHTML()];
  await outlasts(page, state, tab('exercise'));
  await press(page, 'Easy');
  await page.waitForURL(/level=easy/);
  await press(page, 'Two colours');
  await page.waitForURL(/level=colours&seed=3$/);
  assert.match(await label(page, 'a1'), /black is born/);
  assert.match(await copiedLink(page), /^http.*#\/learn\/exercise\?level=colours&seed=3$/);
});

test('a scenario keeps its colours and its place', async (t) => {
  const page = await open(t, '#/learn/scenarios/18', STILL);
  await page.getByRole('slider').fill('7');
  await outlasts(page, async () => [await cells(page), await page.getByRole('slider').inputValue()], tab('scenarios'));
});

test('a counter that dies and is replaced has a mark of its own, which the legend explains', async (t) => {
  const page = await open(t, '#/learn/exercise?level=mirror&seed=7');
  await page
    .getByRole('gridcell', { name: /counter/ })
    .first()
    .dblclick();
  await page.getByRole('gridcell', { name: 'dies and is replaced, white is born' }).waitFor();
  const [cross, newcomer] = await Promise.all(
    ['dies', 'born'].map((kind) => page.locator(`.table .${kind}`).boundingBox()),
  );
  assert.ok(newcomer.x > cross.x + cross.width / 3, 'the cross does not hide the newcomer');
  assert.deepEqual(await page.locator('.legend li').allTextContents(), [
    'dies',
    'dies and is replaced',
    'white is born',
    'black is born',
    'double birth',
  ]);
});

test('an untidy link opens what was meant, and one that cannot be understood says so', async (t) => {
  const page = await open(t, '#/learn/procedure', STILL);
  for (const [untidy, meant] of [
    ['exercise?level=mirror&seed=7)', 'exercise?level=mirror&seed=7'],
    ['Exercise?seed=8&amp;Level=Mirror%C2%BB.', 'exercise?level=mirror&seed=8'],
    ['exercise?level=cotton&seed=9&utm_source=chat', 'exercise?level=cotton&seed=9'],
    ['scenarios/15-Wall?seed=7),', 'scenarios/15-wall?seed=7'],
  ]) {
    await visit(page, `#/learn/${untidy}`);
    assert.equal(new URL(page.url()).hash, `#/learn/${meant}`);
  }
  await visit(page, '#/learn/scenarios/4).');
  assert.equal(await page.locator('h1').textContent(), 'A flash of the second kind');
  for (const [address, part] of [
    ['exercise?level=miror&seed=7', 'level=miror'],
    ['exercise?level=mirror&seed=7x', 'seed=7x'],
    ['exercise?level=mirror&seed=9007199254740993', 'seed=9007199254740993'],
    ['exercise?level=mirror&sed=7', 'sed=7'],
    ['scenarios/18?seed=-1', 'seed=-1'],
    ['exercize', 'exercize'],
  ]) {
    await visit(page, `#/learn/${address}`);
    assert.equal(await page.getByRole('alert').textContent(), `This link cannot be understood: “${part}”.`);
    assert.equal(await page.locator('.lesson:is(.exercise, .theatre)').count(), 0);
  }
});

test('a failed request is explained in place and can be sent again', NEEDS_SERVER, async (t) => {
  const page = await open(t, '#/learn/exercise?level=easy&seed=1', { ...STILL, ...LOST });
  await failsOnce(page, 'learn/check', () => press(page, 'Check'));
  await page.getByText('Right: 0.').waitFor();
  await failsOnce(page, 'learn/exercise', () => press(page, 'Mirror'));
  await page.waitForURL(/level=mirror/);
  await visit(page, '#/learn/procedure');
  await failsOnce(page, 'learn/explain', () => press(page, 'Chain'));
  await press(page, 'Next stage');
  await page.locator('.table .mark.dies').nth(1).waitFor();
  await failsOnce(page, 'frames', () => visit(page, '#/learn'));
  await page.locator('.welcome [type="range"][max="40"]').waitFor();
  const rule = page.getByRole('region', { name: 'Borders' });
  await failsOnce(page, 'learn/explain', () => press(rule, 'Make a move'));
  await rule.getByText('reserve 1').waitFor();
});

test('stored work of the wrong shape is left aside', async (t) => {
  const page = await open(t, '#/learn/procedure', STILL);
  const position = { cells: 'ww', generation: 0 };
  const stored = {
    rules: [{ rule: 'birth', position, last: 'move' }],
    procedure: { position, stage: 'B' },
    exercises: [{ level: 'easy', seed: 1, marks: [{ at: [9, 9], change: { dies: true } }], shown: 'check' }],
    scenarios: [{ id: '4', seed: null, playback: null }],
  };
  await page.evaluate((stored) => {
    for (const key in stored) sessionStorage.setItem(`lifeplus.1.learn.${key}`, JSON.stringify(stored[key]));
  }, stored);
  for (const address of ['', '/procedure', '/exercise?seed=1', '/scenarios/4']) {
    await visit(page, `#/learn${address}`);
    assert.ok(await page.locator('.lesson').count(), address);
    assert.equal(await page.locator('.failure, .notes').count(), 0, address);
  }
});

test('every page has its board, control and verdict in view together on a phone', async (t) => {
  const page = await open(t, '#/learn', { ...RUSSIAN_PHONE, ...STILL });
  const parts = (scope, ...more) => ['.table .board', ...more].map((part) => scope.locator(part).first());
  await fitsPhones(page, 'welcome', parts(page, '.player', '.verdict .primary'));
  const rule = page.locator('.rule').nth(4);
  await press(rule, 'Угол');
  await fitsPhones(page, 'rule-5', parts(rule, '.segmented', '.primary', '.case'), { from: rule.locator('.heading') });

  await visit(page, '#/learn/procedure');
  await press(page, 'Полукрокодил');
  await page.getByRole('button', { name: 'Отмечаем рождения' }).click();
  await fitsPhones(page, 'procedure', parts(page, '.primary', '.stage-caption strong'));

  await visit(page, '#/learn/exercise?level=mirror&seed=7');
  await press(page, 'Проверить');
  await fitsPhones(page, 'exercise', parts(page, '.tabs', '.segmented', '.primary', '.verdict h4'));

  await visit(page, '#/learn/scenarios/18?seed=1');
  await fitsPhones(page, 'scenario', parts(page, '.player', '.outcome p'));
});
