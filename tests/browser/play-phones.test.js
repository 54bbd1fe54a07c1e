import { test } from 'node:test';
import { fitsPhones, RUSSIAN_PHONE } from './phone-support.js';
import { BRINK, press, ready, says, square, startWith } from './play-support.js';
import { NEEDS_SERVER, setUp } from './support.js';

const { open } = setUp();

const STILL_PHONE = { ...RUSSIAN_PHONE, reducedMotion: 'reduce' };
const control = (page, name) => page.getByRole('button', { name, exact: true });
const table = (page) =>
  [
    '.play-table .board',
    '.play-status',
    '.play-bar.white .play-clock',
    '.play-bar.black .play-clock',
    'header nav',
  ].map((selector) => page.locator(selector));

test('the lobby, a preview and a result fit phones', async (t) => {
  const page = await open(t, '#/play', STILL_PHONE);
  await startWith(page, { ...BRINK, clock: '30+20' });
  await ready(page);
  await square(page, 'c2').tap();
  await fitsPhones(page, 'preview', [...table(page), control(page, 'Пас'), page.locator('.play-forecast')]);
  await square(page, 'c2').tap();
  await says(page, 'Вы проиграли');
  await fitsPhones(page, 'result', [...table(page), control(page, 'Реванш')]);
  await page.getByRole('link', { name: 'Новая партия' }).click();
  await fitsPhones(page, 'lobby', [control(page, 'Начать партию')], { from: page.locator('.play-setup') });
});

test('an invitation and an offer fit phones', NEEDS_SERVER, async (t) => {
  const host = await open(t, '#/play', STILL_PHONE);
  await startWith(host, { opponent: 'friend', clock: '30+20' });
  await fitsPhones(host, 'invitation', [...table(host), control(host, 'Копировать')]);
  const guest = await open(t, new URL(host.url()).hash, STILL_PHONE);
  await press(guest, 'Сесть за доску');
  await press(guest, 'Ничья');
  await control(host, 'Принять').waitFor();
  await fitsPhones(host, 'offer', [
    ...table(host),
    ...['Пас', 'Принять', 'Отклонить'].map((name) => control(host, name)),
  ]);
});
