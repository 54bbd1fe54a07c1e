// What the tests of Learn, Puzzles and Azart share.

import assert from 'node:assert/strict';

export const STILL = { reducedMotion: 'reduce' };
/** The console errors that `failsOnce` causes. */
export const LOST = { allow: /503/ };

export const square = (scope, name) => scope.locator(`[data-square="${name}"]`);
export const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

/** Does something that mounts a section anew, and waits until it is ready. */
async function remount(page, act) {
  await page.locator('main > *').evaluate((root) => root.setAttribute('data-old', ''));
  await act();
  await page.locator('main[aria-busy="false"] > :not([data-old])').waitFor();
}

export function visit(page, hash) {
  return remount(page, () => page.evaluate((hash) => location.assign(hash), hash));
}

/**
 * What `read` gives is the same after a change of language, a reload, Back, and a return by the section's own link.
 * `findPage` goes on from that link, if the work is on another of the section's pages.
 */
export async function outlasts(page, read, findPage) {
  const expected = await read();
  const click = (selector) => remount(page, () => page.locator(selector).click());
  const section = await page.locator('.masthead [aria-current]').getAttribute('href');
  const ways = {
    language: () => click('.masthead .language'),
    reload: () => remount(page, () => page.reload()),
    'language again': () => click('.masthead .language'),
    async back() {
      await click('.masthead nav [href="#/kolobok"]');
      await remount(page, () => page.goBack());
    },
    async link() {
      await click('.masthead nav [href="#/kolobok"]');
      await click(`.masthead nav [href="${section}"]`);
      if (findPage) await remount(page, () => findPage(page));
    },
  };
  for (const [name, go] of Object.entries(ways)) {
    await go();
    assert.deepEqual(await read(), expected, name);
  }
}

/** The request that `act` causes fails; the page says why, and is told to try again. */
export async function failsOnce(page, path, act) {
  const refuse = (route) => route.fulfill({ status: 503, json: { error: 'out of order' } });
  await page.route(`**/api/${path}?*`, refuse, { times: 1 });
  await act();
  await page.locator('.lesson').getByRole('alert').getByText('out of order').waitFor();
  await press(page, 'Try again');
}

export async function copiedLink(page) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await press(page, 'Copy the link');
  await page.getByText('Copied').waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}
