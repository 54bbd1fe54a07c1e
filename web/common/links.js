// Addresses that one section gives to another, or people to each other.

import { copyText, toast } from './controls.js';
import { readParameters, tidied, wholeNumber } from './link-reading.js';
import { t } from './words.js';

/** Of the addresses' format. An address without `v` is of version 1. */
const VERSION = '1';

/**
 * An address's parameters. Those of another version could be misread, so they are dropped with a message.
 * @param {string} text what follows the `?`
 */
export function readQuery(text) {
  const query = new URLSearchParams(text);
  if (tidied(query.get('v') ?? VERSION) === VERSION) return query;
  toast(new Error(t('shell.newerLink')));
  return new URLSearchParams();
}

/**
 * A link that opens a pattern in the Lab.
 * @param {string} text a pattern in any format, or a figure's name
 */
export function labLink(text) {
  return `#/lab?${new URLSearchParams({ v: VERSION, p: text })}`;
}

/**
 * A link to the game's lobby with a position to start from.
 * @param {string} text a pattern that fits 8×8
 */
export function playLink(text) {
  return `#/play?${new URLSearchParams({ v: VERSION, p: text })}`;
}

/**
 * A link that opens a copy of a game, to look through or play on at one screen.
 * @param {string} record
 */
export function recordLink(record) {
  return `#/play?${new URLSearchParams({ v: VERSION, record })}`;
}

/**
 * A link to the ornament studio.
 * @param {{seed: number, symmetry: string, palette: string, generation?: number}} ornament
 */
export function ornamentLink(ornament) {
  const parameters = Object.entries({ v: VERSION, ...ornament }).map(([name, value]) => [name, String(value)]);
  return `#/lab/ornaments?${new URLSearchParams(parameters)}`;
}

/**
 * Copies the whole address of one of the links above.
 * @param {string} link
 */
export async function copyLinkTo(link) {
  await copyText(new URL(link, location.href).href);
  if (location.protocol === 'file:') toast(t('shell.fileLink'));
}

/**
 * The address's seed. One that cannot be understood is dropped with a message.
 * @param {URLSearchParams} query
 */
export function seedOf(query) {
  const { values, misread } = readParameters(query, { seed: wholeNumber });
  if (misread) toast(new Error(t('link.misread', { part: misread })));
  return values.seed;
}
