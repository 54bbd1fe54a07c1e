// Working the Lab as a user does.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';

export const FIRST = 'white: a23 b124; black: c14 d23';
export const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

export const link = (text) => `#/lab?${new URLSearchParams({ v: '1', p: text })}`;

/** Waits until `#lab-NAME` has this text, or text that matches. */
export async function shows(page, name, wanted) {
  const place = page.locator(`#lab-${name}`);
  const pattern = wanted instanceof RegExp ? wanted : new RegExp(`^${wanted.replace(/[*+?.()[\]]/g, '\\$&')}$`);
  await place
    .filter({ hasText: pattern })
    .waitFor({ state: 'attached' })
    .catch(async () => assert.match(await place.textContent(), pattern));
}

export const stands = (page, notation) => shows(page, 'notation', notation);
export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const saved = (page) => page.locator('.lab[data-saved="true"]').waitFor();

export async function type(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** The pixel at the centre of a square of a fitted 8×8 mirror board. */
export async function pixel(page, name) {
  const box = await page.locator('canvas').boundingBox();
  const size = Math.floor((Math.min(box.width, box.height) - 52) / 8.7);
  const [file, rank] = ['abcdefgh'.indexOf(name[0]), Number(name[1])];
  return [box.x + box.width / 2 + (file - 3.5) * size, box.y + box.height / 2 + (4.5 - rank) * size];
}

export async function click(page, name, options) {
  await page.mouse.click(...(await pixel(page, name)), options);
}

export async function drag(page, from, to) {
  await page.mouse.move(...(await pixel(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await pixel(page, to)), { steps: 2 });
  await page.mouse.up();
}

export function chooseFile(page, name, text) {
  return page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

export async function copied(page, name) {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await press(page, name);
  await page.locator('.toast', { hasText: 'Copied' }).click();
  return page.evaluate(() => navigator.clipboard.readText());
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}
