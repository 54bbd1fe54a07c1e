// The game's events in words: a banner for the eye, and sentences for a screen reader.

import { t } from '../common/words.js';

/** @import {View} from './types.js' */

/** @param {View} view */
export function hasEnded({ stage }) {
  return stage === 'lost' || stage === 'won';
}

/** @param {View} view */
export function banner({ stage }) {
  return ['ready', 'caught', 'cleared'].includes(stage) ? t(`kolobok.stage.${stage}`) : '';
}

/**
 * What has just happened, or nothing.
 * @param {View} view
 * @param {View | null} previous
 */
export function news(view, previous) {
  const { stage, score, lives, maze, mazes } = view;
  if (stage !== previous?.stage) {
    return stage === 'playing' ? '' : t(`kolobok.news.${stage}`, { score, lives, maze, mazes });
  }
  if (stage !== 'playing') return '';
  if (view.magic > previous.magic) return t('kolobok.news.magic');
  if (caughtPustotels(view, previous).length) return t('kolobok.news.pustotel', { score });
  const begins = (/** @type {string} */ mood) =>
    view.golovans.some((each) => each.mood === mood) && !previous.golovans.some((each) => each.mood === mood);
  if (begins('warning')) return t('kolobok.news.warning');
  return begins('chasing') ? t('kolobok.news.spotted') : '';
}

/**
 * The pustotels caught between two views, as they last stood.
 * @param {View} view
 * @param {View} previous
 */
export function caughtPustotels(view, previous) {
  if (view.score <= previous.score || view.maze !== previous.maze) return [];
  // One can be caught in the very tick in which a magic grain turns it.
  return previous.golovans.filter(({ mood }, index) => mood !== 'asleep' && view.golovans[index]?.mood === 'asleep');
}
