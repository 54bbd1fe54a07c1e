// The games and worksheets that the page saves are those that the command line writes.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { downloaded, press } from './lab-support.js';
import { BINARY, setUp } from './support.js';

const { open } = setUp();
const render = (format, ...options) =>
  execFileSync(BINARY, ['render', ...options, '--lang', 'en', '--format', format, '-o', '-']);

test('an analysis is saved as a web page, a PDF and a GIF', async (t) => {
  const record = '1. +d4!? {Bold.} (1. +a1) 1... +e5';
  const page = await open(t, `#/play/analysis?${new URLSearchParams({ v: '1', p: record })}`);
  await press(page, 'Export');
  const saved = await downloaded(page, 'Web page');
  assert.equal(saved.name, 'lifeplus-analysis.html');
  assert.equal(String(saved.bytes), String(render('html', record)));
  assert.match((await downloaded(page, 'PDF')).bytes.toString('latin1'), /^%PDF-/);
  assert.match((await downloaded(page, 'GIF')).bytes.toString('latin1'), /^GIF89a/);
});

test('the exercise offers a worksheet with its answers', async (t) => {
  const page = await open(t, '#/learn/exercise?level=easy&seed=7');
  const text = (await downloaded(page, 'Worksheet (PDF)')).bytes.toString('latin1');
  assert.match(text, /^%PDF-.*\/Count 4\b/s);
});
