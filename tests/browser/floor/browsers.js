// The oldest browsers that the page serves, and what MDN says they lack.

import { createRequire } from 'node:module';

/** @import {BrowserName, CompatData, Identifier, SimpleSupportStatement} from '@mdn/browser-compat-data/types' */
/** @typedef {{file: string, line: number, feature: string, browsers: string[]}} Fault */

const require = createRequire(import.meta.url);

/** @type {CompatData} */
export const mdn = require('@mdn/browser-compat-data');

const floor = /** @type {string[]} */ (require('../../../package.json').browserslist).map((entry) => {
  const [, name, version] = entry.match(/^(\w+) >= ([\d.]+)$/) ?? [];
  const browser = /** @type {BrowserName} */ (name === 'ios_saf' ? 'safari_ios' : name);
  if (!mdn.browsers[browser]) throw new Error(`"${entry}" in browserslist is not of the form "firefox >= 115".`);
  return { browser, version };
});

/** @param {string} path such as `api.Element.ariaLabel` */
export function entryAt(path) {
  /** @type {any} */
  let entry = mdn;
  for (const key of path.split('.')) entry = entry && Object.hasOwn(entry, key) ? entry[key] : undefined;
  return /** @type {Identifier | undefined} */ (entry?.__compat && entry);
}

/**
 * The browsers of the floor that lack a feature. A partial implementation counts as one; a hidden setting does not.
 * @param {string} path
 * @param {string[]} [prefixes] those that the code also gives it, such as `-webkit-`
 */
export function browsersWithout(path, prefixes = []) {
  const support = entryAt(path)?.__compat?.support ?? {};
  const isUsable = (/** @type {SimpleSupportStatement} */ { flags, alternative_name, prefix }) =>
    !flags && !alternative_name && (!prefix || prefixes.includes(prefix));
  return floor
    .filter(({ browser, version }) => {
      const spans = [support[browser] ?? []].flat();
      const covers = (/** @type {SimpleSupportStatement} */ span) =>
        hasReached(version, span.version_added) && !hasReached(version, span.version_removed);
      return spans.length > 0 && !spans.filter(isUsable).some(covers);
    })
    .map(({ browser, version }) => `${mdn.browsers[browser].name} ${version}`);
}

/**
 * @param {string} version
 * @param {string | false | undefined} release as MDN writes it: `16.4`, `≤37`, `preview`, or false for never
 */
function hasReached(version, release) {
  if (!release || release === 'preview') return false;
  return version.localeCompare(release.replace('≤', ''), 'en', { numeric: true }) >= 0;
}
