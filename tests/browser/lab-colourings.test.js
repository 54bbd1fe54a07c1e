import assert from 'node:assert/strict';
import { test } from 'node:test';
import { link, press, shows } from './lab-support.js';
import { setUp } from './support.js';

const { open } = setUp();

/** @param {import('node:test').TestContext} t @param {string} pattern */
async function studied(t, pattern) {
  const page = await open(t, link(pattern));
  await press(page, 'Study');
  await press(page, 'Try the colourings');
  return page;
}

test('the colourings of a flash say who wins, and a win opens', async (t) => {
  const page = await studied(t, 'a123 b134 c14');
  await shows(page, 'colourings', /dies at generation 11.*White wins\s*84.*draw\s*88.*by 2\s*168/s);
  await page.getByRole('button', { name: /^Black wins/ }).click();
  await shows(page, 'notation', /white: a2 b13 c14; black: a13 b4/);
});

test('a lost colour is dated by its own generation, not by the final cycle', async (t) => {
  const page = await studied(t, 'LWSS at the wall');
  await shows(page, 'colourings', /When a colour is lost.*generation 5\s*144/s);
  assert.doesNotMatch(await page.locator('#lab-colourings').innerText(), /39–40/);
});
