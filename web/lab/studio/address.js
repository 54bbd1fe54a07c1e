// Which ornament the studio shows, as its address and the tab's storage hold it.

import { toast } from '../../common/controls.js';
import { readParameters, wholeNumber } from '../../common/link-reading.js';
import { ornamentLink } from '../../common/links.js';
import { FROM_START, isPlayback } from '../../common/player.js';
import { loadWork, saveWork } from '../../common/store.js';
import { t } from '../../common/words.js';
import { freshSeed } from '../serial.js';

/** @import {Playback} from '../../common/player.js' */
/** @typedef {{seed: number, symmetry: string, palette: string, playback: Playback}} Work */

/** Each with an icon that has that symmetry. @type {Record<string, string>} */
export const SYMMETRIES = {
  full: 'M12 3v18M3 12h18M7 7l10 10M17 7L7 17',
  'quarter-turn': 'M12 12V3l5 4zh9l-4 5zv9l-5-4zH3l4-5z',
  'double-mirror': 'M12 12L3 6v12L21 6v12z',
  'half-turn': 'M12 12V3l7 6zv9l-7-6z',
  mirror: 'M12 21V11L5 5l1 8 6 4 6-4 1-8-7 6',
  none: 'M8 21V4l10 5-10 4',
};
export const PALETTES = ['dark', 'light', 'gzhel', 'khokhloma', 'print'];

/** It is short enough to remember. */
export const shortSeed = () => freshSeed() % 1_000_000;

/** @param {string[]} names */
const oneOf = (names) => (/** @type {string} */ text) => names.find((name) => name === text);
const READERS = {
  seed: wholeNumber,
  symmetry: oneOf(Object.keys(SYMMETRIES)),
  palette: oneOf(PALETTES),
  generation: wholeNumber,
};

/** @param {any} kept */
const isWork = ({ seed, symmetry, palette, playback }) =>
  wholeNumber(String(seed)) === seed && READERS.symmetry(symmetry) && READERS.palette(palette) && isPlayback(playback);

/**
 * An address without a seed returns to the tab's ornament. One without a generation lets its ornament grow.
 * @param {URLSearchParams} query
 * @returns {Work}
 */
export function readWork(query) {
  const { values, misread } = readParameters(query, READERS);
  if (misread) toast(new Error(t('link.misread', { part: misread })));
  const usual = { seed: shortSeed(), symmetry: 'full', palette: 'dark', playback: FROM_START };
  const kept = loadWork('lab.ornament', usual, (value) => Boolean(isWork(value)));
  const base = values.seed === undefined ? kept : usual;
  const { seed = base.seed, symmetry = base.symmetry, palette = base.palette, generation } = values;
  const isResumed = seed === kept.seed && symmetry === kept.symmetry && (base === kept || kept.playback.isPlaying);
  const growth = isResumed ? kept.playback : FROM_START;
  const playback = generation === undefined ? growth : { index: generation, isPlaying: false };
  return { seed, symmetry, palette, playback };
}

/** @param {Work} work */
export function linkTo({ seed, symmetry, palette, playback }) {
  return ornamentLink({ seed, symmetry, palette, ...(!playback.isPlaying && { generation: playback.index }) });
}

/** @param {Work} work */
export function keepWork(work) {
  saveWork('lab.ornament', work);
  if (location.hash !== linkTo(work)) history.replaceState(null, '', linkTo(work));
}
