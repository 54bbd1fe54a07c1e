import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, setUp } from './support.js';

const { open } = setUp();
const square = (scope, name) => scope.locator(`[data-square="${name}"]`);
const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();
const cells = (page) => page.locator('.table .board').getAttribute('data-cells');

test('a newcomer lands on a board that plays by itself', async (t) => {
  const page = await open(t, '');
  await page.locator('.welcome .white .reserve', { hasText: /reserve [1-9]/ }).waitFor();
  assert.equal(await page.locator('.rule').count(), 6);
});

test('a rule’s board is changed and stepped by keyboard, with reasons', async (t) => {
  const page = await open(t, '#/learn', { reducedMotion: 'reduce' });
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
  await page.locator('.mark.dies').nth(1).waitFor();
  assert.equal(await page.locator('.mark.born').count(), 0);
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
  const page = await open(t, '#/learn/scenarios', { reducedMotion: 'reduce' });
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

for (const locale of ['en', 'ru']) {
  test(`the header and an exercise fit every width, in ${locale}`, async (t) => {
    const page = await open(t, '#/learn/exercise?level=mirror&seed=7', { locale });
    for (const width of [320, 359, 360, 390, 480, 768, 928, 929, 1000]) {
      await page.setViewportSize({ width, height: 844 });
      for (const part of ['html', '.masthead nav', '.tabs']) {
        const excess = await page.locator(part).evaluate((element) => element.scrollWidth - element.clientWidth);
        assert.equal(excess, 0, `${part} at ${width}`);
      }
    }
    await page.setViewportSize(PHONE.viewport);
    const { y, height } = await page.locator('.table .board').boundingBox();
    assert.ok(y + height <= PHONE.viewport.height, 'the board is on the first screen');
  });
}
