import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

const web = new URL('../../web/', import.meta.url);

function gapsByKey(folder, language) {
  const words = JSON.parse(readFileSync(new URL(`${folder}/${language}.json`, web)));
  const gaps = (wording) => [...new Set(JSON.stringify(wording).match(/\{\w+\}/g))].sort();
  return Object.fromEntries(Object.entries(words).map(([key, wording]) => [key, gaps(wording)]));
}

for (const folder of readdirSync(web).filter((name) => existsSync(new URL(`${name}/en.json`, web)))) {
  test(`${folder} has the same words in both languages`, () => {
    assert.deepEqual(gapsByKey(folder, 'ru'), gapsByKey(folder, 'en'));
  });
}
