// A match of Azart as it is stored, and its score.

import { wholeNumber } from '../common/link-reading.js';
import { isPlayback } from '../common/player.js';
import { loadWork, saveWork } from '../common/store.js';

/** @import {Colour} from '../common/board.js' */
/** @typedef {{generations: number, score: Record<Colour, number>, winner: Colour | null}} Result */
/**
 * @typedef {object} Match
 * @property {number | null} seed none until the host has chosen one
 * @property {number} rounds
 * @property {Colour} backed
 * @property {Result[]} results of the rounds that have been seen to their end
 * @property {number} round the one on the board, from 1
 * @property {import('../common/player.js').Playback} playback
 */

/** @type {Colour[]} */
export const COLOURS = ['white', 'black'];
export const MOST_ROUNDS = 99;

/** @param {any} count */
export function isRounds(count) {
  return Number.isInteger(count) && count >= 1 && count <= MOST_ROUNDS;
}

/** @param {any} stored */
function isResult({ generations, score, winner }) {
  return [generations, score.white, score.black].every(Number.isInteger) && [...COLOURS, null].includes(winner);
}

/** @param {any} stored */
function isMatch({ seed, rounds, backed, results, round, playback }) {
  return (
    (seed === null || wholeNumber(String(seed)) === seed) &&
    [rounds, round].every(isRounds) &&
    round <= rounds &&
    COLOURS.includes(backed) &&
    results.every(isResult) &&
    [round - 1, round].includes(results.length) &&
    isPlayback(playback)
  );
}

/** @returns {Match | null} */
export function loadMatch() {
  return loadWork('azart.match', null, isMatch);
}

/** @param {Match | null} match */
export function saveMatch(match) {
  saveWork('azart.match', match);
}

/** @param {Match} match */
export function isOver({ results, rounds }) {
  return results.length === rounds;
}

/** @param {Match} match */
export function winsIn({ results }) {
  const [white, black] = COLOURS.map((colour) => results.filter(({ winner }) => winner === colour).length);
  return { white, black };
}
