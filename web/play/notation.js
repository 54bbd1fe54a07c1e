// Reading and wording moves and positions.

import { t } from '../common/words.js';

/** @import {Colour, Place} from '../common/board.js' */
/** @import {Ply, Rules, View} from './types.js' */

export const SIDE = 8;
/** @type {Colour[]} */
export const COLOURS = ['white', 'black'];

/** @param {Colour} colour @returns {Colour} */
export const other = (colour) => (colour === 'white' ? 'black' : 'white');

/** @param {string} move */
export const moveText = (move) => (move === 'pass' ? t('play.passed') : move.replace('-', '−'));

/** @param {string | null | undefined} move @returns {Place | null} */
export function placeOf(move) {
  return move && move !== 'pass' ? [move.charCodeAt(1) - 97, SIDE - Number(move[2])] : null;
}

/** @param {Ply} ply @returns {Colour} */
export const turnAt = ({ fen }) => (fen.split(' ')[1] === 'w' ? 'white' : 'black');

/** The number of the move that is made from a position. @param {Ply} ply */
export const moveNumberAt = ({ fen }) => Math.floor(Number(fen.split(' ')[4]) / 2) + 1;

/** The marks that judge a move, and the names of their words and styles. @type {Record<string, string>} */
export const MARK_NAMES = {
  '!!': 'brilliant',
  '!': 'good',
  '!?': 'interesting',
  '?!': 'inaccuracy',
  '?': 'mistake',
  '??': 'blunder',
};
export const MARKS = Object.keys(MARK_NAMES);

/** White's move has its number, and so does Black's where it begins a line.
 * @param {Ply} before @param {Ply} after @param {boolean} isFirst */
export function numberedMove(before, after, isFirst) {
  const dots = turnAt(before) === 'white' ? '.' : isFirst && '…';
  return `${dots ? `${moveNumberAt(before)}${dots} ` : ''}${moveText(after.move ?? '')}`;
}

/** Only a proven win is certain. @param {number} chances White's */
export function chancesText(chances) {
  if (chances === 0 || chances === 1) return resultText(chances ? 'white' : 'black');
  return `${Math.min(99, Math.max(1, Math.round(chances * 100)))}%`;
}

/** @param {Rules} rules */
export const ruleFacts = ({ border, remove_either }) => [
  t(`play.border.${border}`),
  ...(remove_either ? [t('play.removes-either')] : []),
];

/** @param {Pick<View, 'opponent' | 'level'>} game */
export const gameTitle = ({ opponent, level }) => t(`play.title.${opponent}`, { level: level ?? '' });

/** @param {Colour | null} winner */
export const resultText = (winner) => ({ white: '1–0', black: '0–1', draw: '½–½' })[winner ?? 'draw'];

/** The user's colour, unless they have both or none. @param {View} view */
export const ownColourIn = ({ seats }) => (seats.length === 1 ? seats[0] : null);
