// Tries the installed binary that LIFEPLUS_BIN names, from an empty folder. `.ci/ship` runs it.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { BINARY, setUp } from './support.js';

const WEB = fileURLToPath(new URL('../../web', import.meta.url));
const empty = mkdtempSync(join(tmpdir(), 'lifeplus-'));
process.chdir(empty);
process.once('exit', () => rmSync(empty, { recursive: true }));
const { server, open } = setUp();

test('it runs a figure of the catalogue, and speaks Russian', () => {
  const run = (...options) => execFileSync(BINARY, ['run', 'flash-2', '-g', '4', ...options], { encoding: 'utf8' });
  assert.equal(JSON.parse(run('--json')).reserve.white, 2);
  assert.match(run('--lang', 'ru'), /Поколение 4/);
});

test('it serves every file of the page', async () => {
  const files = readdirSync(WEB, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  assert.ok(files.length > 100);
  for (const path of files.map((file) => join(file.parentPath, file.name))) {
    const response = await fetch(server.url + relative(WEB, path));
    assert.equal(await response.text(), readFileSync(path, 'utf8'), path);
  }
});

test('every section opens', async (t) => {
  for (const section of ['learn', 'lab', 'atlas', 'play', 'puzzles', 'azart', 'kolobok']) {
    const page = await open(t, `#/${section}`);
    await page.locator('main :is(button, a):visible').first().waitFor();
  }
});
