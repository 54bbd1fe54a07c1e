// The phones that every section must fit.

import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { PHONE } from './support.js';

const SCREENS = [
  [320, 568],
  [390, 720],
  [844, 390],
];
/** Pixels to the rem: the browser's usual text, and its "very large". */
const TEXT_SIZES = [16, 24];

/** A context's options. Russian has the longer words. */
export const RUSSIAN_PHONE = { ...PHONE, locale: 'ru-RU' };

/** What is wrong with where an element is: off the screen, cut off by a scrolling box, or under something else. */
function faultOf(element) {
  const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
  if (!width || !height) return 'is not shown';
  if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1)
    return `is off the screen, at ${[left, top, right, bottom].map(Math.round)}`;
  for (const y of [top + 3, top + height / 2, bottom - 3]) {
    const found = document.elementFromPoint(left + width / 2, y);
    const isInert = getComputedStyle(element).pointerEvents === 'none';
    if (!element.contains(found) && !(isInert && found?.contains(element)))
      return `is under ${found?.outerHTML.slice(0, 80)}`;
  }
  return null;
}

/**
 * On each phone and with each size of text, these are all in view at once and the page does not scroll sideways.
 * The page is at its top, unless `from` is an element to scroll to. `SHOTS=folder` keeps a picture of each.
 */
export async function fitsPhones(page, name, locators, { from } = {}) {
  const browser = await page.context().newCDPSession(page);
  const faults = [];
  for (const text of TEXT_SIZES) {
    await browser.send('Page.setFontSizes', { fontSizes: { standard: text } });
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
      await (from ? from.evaluate((element) => element.scrollIntoView()) : page.evaluate(() => scrollTo(0, 0)));
      const phone = `${width}x${height}-${text}px`;
      if (process.env.SHOTS) {
        mkdirSync(process.env.SHOTS, { recursive: true });
        await page.screenshot({ path: `${process.env.SHOTS}/${name}-${phone}.png` });
      }
      const pageWidth = await page.evaluate(() => document.documentElement.scrollWidth);
      if (pageWidth > width) faults.push(`${name}, ${phone}: the page is ${pageWidth} wide`);
      for (const locator of locators) {
        const fault = await locator.evaluate(faultOf);
        if (fault) faults.push(`${name}, ${phone}: ${locator} ${fault}`);
      }
    }
  }
  assert.deepEqual(faults, []);
}
