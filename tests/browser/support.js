// The real binary and a real Chromium. Any console error or uncaught exception fails the test.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { after, before } from 'node:test';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

export const BINARY =
  process.env.LIFEPLUS_BIN ?? fileURLToPath(new URL('../../target/debug/lifeplus', import.meta.url));
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export class Server {
  port = 0;
  /** Games are kept here until the tests end, so they survive a restart. */
  data = mkdtempSync(join(tmpdir(), 'lifeplus-'));

  constructor() {
    process.once('exit', () => rmSync(this.data, { recursive: true, force: true }));
  }

  /** Starts on a free port; after `kill`, on the same one again. */
  async start() {
    const options = ['serve', '--no-open', '--json', '--port', String(this.port), '--data', this.data];
    this.process = spawn(BINARY, options, { stdio: ['ignore', 'pipe', 'inherit'] });
    const [line] = await once(createInterface(this.process.stdout), 'line');
    this.url = JSON.parse(line).url;
    this.port = new URL(this.url).port;
    return this;
  }

  async kill() {
    if (this.process.kill('SIGKILL')) await once(this.process, 'exit');
  }
}

export function launch() {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const places = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? places.find(existsSync);
  assert.ok(executablePath, 'no Chromium on PATH; install it or set CHROMIUM');
  return chromium.launch({ executablePath, args: ['--disable-gpu'] });
}

/**
 * Gives a test file one server and one browser. `open(t, '#/lab', options)` is a page in a fresh profile;
 * options are Playwright's for a context (`locale`, `colorScheme`, `...PHONE`), and `allow`, a pattern
 * for console errors that the test expects.
 */
export function setUp() {
  const server = new Server();
  let browser;
  before(async () => {
    [browser] = await Promise.all([launch(), server.start()]);
  });
  after(() => Promise.all([browser.close(), server.kill()]));

  async function open(t, hash, { allow, ...options } = {}) {
    const context = await browser.newContext({ locale: 'en-GB', viewport: { width: 1280, height: 800 }, ...options });
    const errors = [];
    context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    context.on('weberror', (failure) => errors.push(failure.error().stack));
    t.after(async () => {
      await context.close();
      assert.deepEqual(
        errors.filter((error) => !allow?.test(error)),
        [],
      );
    });
    const page = await context.newPage();
    await page.goto(server.url + hash);
    await page.locator('main[aria-busy="false"]').waitFor();
    return page;
  }
  return { server, open };
}
