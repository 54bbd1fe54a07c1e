import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { CLIPBOARD, copied, downloaded, press, shows } from './lab-support.js';
import { fitsPhones, RUSSIAN_PHONE } from './phone-support.js';
import { BINARY, NEEDS_SERVER, setUp } from './support.js';

const { open, server } = setUp();

const STILL = { reducedMotion: 'reduce' };
const SEVEN = '#/lab/ornaments?v=1&seed=7&symmetry=quarter-turn&palette=gzhel';
/** A shared address, and what the Lab must always show of the start that its seed sows. */
const STORED = JSON.parse(readFileSync(new URL('../fixtures/ornament-link-1.json', import.meta.url)));

const ready = (page) => page.locator('.studio-picture[aria-busy="false"]').waitFor();
const parameters = (page) => Object.fromEntries(new URLSearchParams(new URL(page.url()).hash.split('?')[1]));
const reaches = (page, number) => page.locator('.generation', { hasText: new RegExp(`^${number}$`) }).waitFor();
const drawing = (page) => page.locator('.studio-picture > :last-child').innerHTML();

/** The colour of each stroke in view, from the back to the front. */
const inksInView = (page) =>
  page
    .locator('.studio-picture > :last-child path')
    .evaluateAll((paths) =>
      paths.flatMap((path) => [...path.getAttribute('d').matchAll(/M/g)].map(() => path.getAttribute('stroke'))),
    );

test('the Lab leads to the studio, where an ornament grows to its end', async (t) => {
  const page = await open(t, '#/lab');
  await page.getByRole('link', { name: 'Ornament studio' }).click();
  await page.getByRole('button', { name: 'Pause' }).waitFor();
  assert.equal(parameters(page).generation, undefined);
  await reaches(page, 60);
  await page.getByRole('button', { name: 'Play' }).waitFor();
  const seed = await page.getByLabel('Seed', { exact: true }).inputValue();
  assert.deepEqual(parameters(page), { v: '1', seed, symmetry: 'full', palette: 'dark', generation: '60' });
  assert.ok((await inksInView(page)).length > 500);
});

test('every choice is in the address, and survives a reload, another language and a visit elsewhere', async (t) => {
  const page = await open(t, SEVEN, { ...STILL, ...CLIPBOARD });
  await reaches(page, 60);
  await page.getByLabel('Seed', { exact: true }).fill(' 12 ');
  await page.keyboard.press('Enter');
  await press(page, 'Two axes');
  await ready(page);
  await press(page, 'Khokhloma');
  await page.getByRole('slider').fill('31');
  await page.keyboard.press('ArrowLeft');
  const expected = { v: '1', seed: '12', symmetry: 'double-mirror', palette: 'khokhloma', generation: '30' };
  assert.deepEqual(parameters(page), expected);
  assert.equal(await copied(page, 'Copy the link'), page.url());
  const before = await drawing(page);

  await page.reload();
  await reaches(page, 30);
  await press(page, 'Русский');
  await page.getByRole('link', { name: 'В лабораторию' }).click();
  await page.getByRole('link', { name: 'Мастерская орнаментов' }).click();
  await reaches(page, 30);
  assert.deepEqual(parameters(page), expected);
  assert.equal(await drawing(page), before);
  assert.equal(await page.getByRole('button', { name: 'Хохлома' }).getAttribute('aria-pressed'), 'true');
});

test('the button sows a typed seed or else another, and a bad seed changes nothing', async (t) => {
  const page = await open(t, SEVEN, STILL);
  const [seed, before] = [page.getByLabel('Seed', { exact: true }), await drawing(page)];
  await seed.fill('seven');
  await press(page, 'Sow');
  await page.locator('.toast.error', { hasText: 'whole number' }).click();
  assert.equal(parameters(page).seed, '7');
  await seed.fill('8');
  await page.getByRole('button', { name: 'Sow', exact: true }).dblclick();
  await ready(page);
  assert.equal(parameters(page).seed, '8');
  assert.notEqual(await drawing(page), before);
  await press(page, 'Sow another');
  assert.notEqual(parameters(page).seed, '8');
  assert.equal(await seed.inputValue(), parameters(page).seed);
});

test("what is saved is what is seen, and is the command line's file", async (t) => {
  const page = await open(t, `${SEVEN}&generation=12`);
  const options = '--symmetry quarter-turn --seed 7 --palette gzhel -g 12 -o - --format'.split(' ');
  const rendered = (format) => execFileSync(BINARY, ['render', ...options, format], { maxBuffer: 2 ** 25 });
  const svg = await downloaded(page, 'SVG');
  assert.equal(svg.name, 'ornament-quarter-turn-7-gzhel.svg');
  assert.deepEqual(
    String(svg.bytes)
      .match(/#\w{6}/g)
      .slice(1),
    await inksInView(page),
  );
  assert.ok(svg.bytes.equals(rendered('svg')));
  // Smoothed edges may differ by a shade between processors, so these are compared by their kind and size.
  for (const [format, header] of Object.entries({ png: 24, gif: 10 })) {
    const { bytes } = await downloaded(page, format.toUpperCase());
    assert.deepEqual(bytes.subarray(0, header), rendered(format).subarray(0, header));
  }
  await press(page, 'Play');
  await downloaded(page, 'SVG');
  assert.equal(parameters(page).generation, '60');
});

test("version 1's link shows its ornament, whose start opens in the Lab", async (t) => {
  const page = await open(t, STORED.link);
  assert.equal(new URL(page.url()).hash, STORED.link);
  await page.getByRole('img', { name: 'seed 2012. Symmetry: Full. Palette: Khokhloma.' }).waitFor();
  await reaches(page, 45);
  await press(page, 'Open the start in the Lab');
  for (const [name, text] of Object.entries(STORED.start)) await shows(page, name, text);
  await page.goBack();
  await reaches(page, 45);
});

test('a part of the address that is not understood is quoted, and the rest is used', async (t) => {
  const page = await open(t, '#/lab/Ornaments?seed=7&symmetry=sixfold&palette=PRINT&generation=999)');
  assert.deepEqual(parameters(page), { v: '1', seed: '7', symmetry: 'full', palette: 'print', generation: '60' });
  await page.evaluate(() => location.assign('#/lab/ornaments?seed=7&palette=tartan'));
  await page.locator('.toast.error', { hasText: 'palette=tartan' }).waitFor();
});

test('a sowing that failed can be tried again', NEEDS_SERVER, async (t) => {
  const page = await open(t, SEVEN, { ...STILL, allow: /ERR_CONNECTION/ });
  await server.kill();
  await press(page, 'Full');
  await page.locator('.failure').waitFor();
  assert.ok(await page.getByRole('button', { name: 'PNG' }).isDisabled());
  await server.start();
  await press(page, 'Try again');
  await ready(page);
});

test('the picture and its controls fit phones', async (t) => {
  const page = await open(t, SEVEN, { ...RUSSIAN_PHONE, ...STILL });
  const parts = ['.studio-picture', '.player', '.studio-seed button', '[aria-label="Симметрия"]'];
  await fitsPhones(
    page,
    'studio',
    parts.map((part) => page.locator(part)),
  );
});
