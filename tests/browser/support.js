// A real host and a real Chromium. Any console error or uncaught exception fails the test.

import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { after, before } from 'node:test';
import { chromium, firefox } from 'playwright-core';
import { Server, StaticHost } from './hosts.js';

export { BINARY, SITE, StaticHost } from './hosts.js';
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
/** `LIFEPLUS_HOST=site` puts the same tests to the static site. */
export const ON_SITE = process.env.LIFEPLUS_HOST === 'site';
/** A test's options. */
export const NEEDS_SERVER = { skip: ON_SITE && 'it needs the server' };

/** Ends the server, or crashes each of the page's Workers. It returns the function that brings the host back. */
export async function breakHost(page, server) {
  if (!ON_SITE) {
    await server.kill();
    return () => server.start();
  }
  const crash = () =>
    setTimeout(() => {
      throw new Error('a crash for the test');
    });
  await Promise.all(page.workers().map((worker) => worker.evaluate(crash)));
  await page.locator('.toast.error', { hasText: 'Life+ has met a fault' }).click();
  return () => {};
}

/** The console errors that `breakHost` causes. */
export const BREAKAGE = { allow: /WebSocket|a crash for the test/ };

/** The program that `variable` names, or else the first of these on PATH. */
function findProgram(variable, names) {
  const places = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const path = process.env[variable] ?? places.find(existsSync);
  assert.ok(path, `no ${names[0]} on PATH; install it or set ${variable}`);
  return path;
}

export function launch(...flags) {
  const executablePath = findProgram('CHROMIUM', ['chromium', 'chromium-browser', 'google-chrome']);
  return chromium.launch({ executablePath, args: ['--disable-gpu', ...flags] });
}

/** Firefox as its makers ship it, through WebDriver BiDi. Playwright after 1.64 sends a command that ESR 153 lacks. */
export function launchFirefox() {
  return firefox.launch({ channel: 'moz-firefox', executablePath: findProgram('FIREFOX', ['firefox-esr', 'firefox']) });
}

/**
 * Gives a test file one host and one browser. `open(t, '#/lab', options)` is a page in a fresh profile;
 * options are Playwright's for a context (`locale`, `colorScheme`, `...PHONE`), and `allow`, a pattern
 * for console errors that the test expects.
 */
export function setUp(server = ON_SITE ? new StaticHost() : new Server(), startBrowser = launch) {
  let browser;
  before(async () => {
    [browser] = await Promise.all([startBrowser(), server.start()]);
  });
  after(() => Promise.all([browser.close(), server.kill()]));

  async function blankPage(t, { allow, ...options } = {}) {
    const usual = { locale: 'en-GB', viewport: { width: 1280, height: 800 }, serviceWorkers: 'block' };
    const context = await browser.newContext({ ...usual, ...options });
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
    return context.newPage();
  }

  async function open(t, hash, options) {
    const page = await blankPage(t, options);
    await page.goto(server.url + hash);
    await page.locator('main[aria-busy="false"]').waitFor();
    return page;
  }
  return { server, open, blankPage };
}
