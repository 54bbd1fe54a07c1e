// The shorter set, in Firefox.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { BINARY, launchFirefox, SITE, StaticHost, setUp } from '../support.js';
import { useEverySection } from './tour.js';

const { blankPage, server } = setUp(new StaticHost(), launchFirefox);

test('every section of the site works', async (t) => {
  await useEverySection(await blankPage(t), server.url);
});

test('every section of the one file works', async (t) => {
  await useEverySection(await blankPage(t), pathToFileURL(join(SITE, 'lifeplus.html')).href);
});

test('an element from another origin gives what the command line gives', async (t) => {
  const page = await blankPage(t);
  await page.setContent(`<script src="${server.url}life-plus.js"></script><life-plus>flash-2</life-plus>`);
  const report = await page.locator('life-plus').evaluate((element) => element.step(1000));
  assert.deepEqual(report, JSON.parse(execFileSync(BINARY, ['run', 'flash-2', '-g', '1000', '--json'])));
});
