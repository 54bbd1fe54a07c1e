// WebAssembly gives the answers that the binary gives. The element's tests do the same for seeded boards, and
// azart.test.js for a match.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { after, before, test } from 'node:test';
import { Server } from '../hosts.js';
import { downloaded, link, press, shows } from '../lab-support.js';
import { BINARY, StaticHost, setUp } from '../support.js';

const { open, blankPage } = setUp(new StaticHost());
const native = new Server();
before(() => native.start());
after(() => native.kill());

const lifeplus = (line) => JSON.parse(execFileSync(BINARY, [...line.split(' '), '--json']));

async function discover(page, settings, verdict) {
  for (const [name, value] of Object.entries(settings)) {
    const control = page.locator(`[name="${name}"]`);
    await (typeof value === 'number' ? control.fill(String(value)) : control.selectOption(value));
  }
  await press(page, 'Start');
  await page.locator('.verdict').getByText(verdict).waitFor({ timeout: 120000 });
}

/** The same address on the static site and on the server. */
async function onBoth(t, hash) {
  const served = await blankPage(t);
  await served.goto(native.url + hash);
  return [await open(t, hash), served];
}

for (const [side, border, soups] of [
  [8, 'mirror', 30000],
  [33, 'torus', 300],
  [64, 'cotton', 40],
]) {
  test(`a census of a ${side}×${side} ${border} board is the command line's`, async (t) => {
    const page = await open(t, '#/atlas/census');
    await discover(page, { width: side, height: side, border, soups, seed: 7 }, 'The census is complete.');
    const file = JSON.parse((await downloaded(page, 'Census file')).bytes);
    assert.deepEqual(file, lifeplus(`census --board ${side}x${side} --border ${border} --soups ${soups} --seed 7`));
  });
}

test("a sweep is the command line's, in the lanes and past them", async (t) => {
  const page = await open(t, '#/atlas/sweep');
  await discover(page, { vary: 'board', from: 9, to: 129, step: 60, soups: 20, seed: 7 }, 'The sweep is complete.');
  const file = JSON.parse((await downloaded(page, 'Sweep file')).bytes);
  assert.deepEqual(file, lifeplus('sweep --board 9..129:60 --soups 20 --seed 7'));
});

test('the two solvers find the same figures', async (t) => {
  const pages = await onBoth(t, '#/atlas/search');
  const questions = [
    { role: 'absorber', period: 1, population: 10 },
    { role: 'generator', period: 4, population: 10, corner: 4 },
    { role: '', period: 2, population: 8, corner: 5, border: 'cotton', width: 6, height: 6 },
  ];
  for (const question of questions) {
    const codes = async (page) => {
      await discover(page, { ...question, seconds: 100 }, 'Proved: these are all');
      return (await page.locator('.results li').evaluateAll((items) => items.map((item) => item.dataset.code))).sort();
    };
    const [ours, theirs] = await Promise.all(pages.map(codes));
    assert.ok(theirs.length > 0);
    assert.deepEqual(ours, theirs);
  }
});

const FAR_PAIR = '#CXRLE Pos=1000,-77 Gen=5\nx = 9, y = 2, rule = Immigration\n7.2B$AAB4.2A!';

for (const [name, text] of Object.entries({ 'a mirror board': 'semi-crocodile', 'the plane': FAR_PAIR })) {
  test(`studies and files of ${name} are the server's`, async (t) => {
    const results = async (page) => {
      await press(page, 'Study');
      await press(page, 'Identify');
      await page.locator('#lab-identify .lab-objects').waitFor({ state: 'attached' });
      await press(page, 'Try the colourings');
      await shows(page, 'colourings', /Every colouring was tried/);
      const found = { studies: await page.locator('.lab-answer').allTextContents() };
      await press(page, 'Files');
      for (const format of ['RLE', 'Macrocell', 'Plaintext', 'Life 1.05', 'Life 1.06', 'SVG']) {
        found[format] = (await downloaded(page, format)).bytes.toString();
      }
      return found;
    };
    const [ours, theirs] = await onBoth(t, link(text));
    await theirs.locator('main[aria-busy="false"]').waitFor();
    assert.deepEqual(await results(ours), await results(theirs));
  });
}
