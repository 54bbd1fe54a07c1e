// Measures the static site in Chromium for site.rs, and prints one number.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { launch, SITE, StaticHost } from '../../tests/browser/support.js';

/** The browser compiles hot code a second time, so the first runs are not counted. */
const WARM_UP_RUNS = 5;
const RUNS = 15;

const [host, browser] = await Promise.all([new StaticHost().start(), launch()]);
const page = await browser.newPage();

/** The median seconds that so many generations take. The time of a step of one, which is its picture's, is taken off.
 * @param {string} file @param {string} generations */
async function stepping(file, generations) {
  await page.setContent(`<script src="${host.url}life-plus.js"></script>`);
  const times = [];
  for (let run = 0; run < WARM_UP_RUNS + RUNS; run++) {
    const time = async (/** @type {string[]} */ [textContent, generations]) => {
      const element = Object.assign(document.createElement('life-plus'), { textContent });
      document.body.replaceChildren(element);
      const timed = async (/** @type {number} */ count) => {
        const start = performance.now();
        await element.step(count);
        return (performance.now() - start) / 1000;
      };
      await timed(1);
      return (await timed(Number(generations) + 1)) - (await timed(1));
    };
    times.push(await page.evaluate(time, [readFileSync(file, 'utf8'), generations]));
  }
  return times.slice(WARM_UP_RUNS).sort((a, b) => a - b)[RUNS >> 1];
}

/** The gzipped bytes of all that was asked for by the time that a lesson's board has explained a move. */
async function download() {
  await page.goto(host.url);
  await page.getByRole('button', { name: 'Make a move' }).first().click();
  await page.locator('.reasons h4').first().waitFor();
  return host.asked.reduce((sum, name) => sum + gzipSync(readFileSync(join(SITE, name))).length, 0);
}

const [what, file, generations] = process.argv.slice(2);
console.log(String(what === 'stepping' ? await stepping(file, generations) : await download()));
await Promise.all([browser.close(), host.kill()]);
