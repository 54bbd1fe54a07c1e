// What is chosen in the lobby's form. The tab keeps all of it, and the browser the main choices of the last game.

import { load, loadWork, save, saveWork } from '../common/store.js';
import { COLOURS, turnAt } from './notation.js';

/** @import {Ply, Rules, Tally} from './types.js' */
/** @typedef {typeof DEFAULTS} Choices */
/** @typedef {{border: string | null, reserve: Tally | null, notes: string[]}} Terms what a pattern states */

export const OFFERED = {
  opponent: ['computer', 'friend', 'local'],
  level: [1, 2, 3, 4, 5, 6, 7, 8],
  colour: [...COLOURS, 'random'],
  clock: ['', '3+2', '5+3', '10+5', '15+10', '30+20'],
  opening: ['classic', 'random', 'pattern', 'fen'],
  border: ['mirror', 'cotton'],
};
const MAIN = { opponent: 'computer', level: 2, colour: 'white', clock: '' };
/** What the form folds away. Numbers are kept as they were typed. */
const OPTIONS = { opening: 'classic', border: 'mirror', limit: '40', white: '8', black: '9', removeEither: false };
const DEFAULTS = { ...MAIN, ...OPTIONS, text: '' };

/** Those of the choices that the model has too, and that the form could hold.
 * @param {Record<string, unknown>} choices @param {Record<string, unknown>} model */
function fitting(choices, model) {
  /** @type {Record<string, unknown[] | undefined>} */
  const offered = OFFERED;
  const fits = (/** @type {string} */ name) =>
    offered[name]?.includes(choices[name]) ?? typeof choices[name] === typeof model[name];
  return Object.fromEntries(
    Object.keys(model)
      .filter(fits)
      .map((name) => [name, choices[name]]),
  );
}

/** @returns {Choices} */
export function loadChoices() {
  return { ...DEFAULTS, ...fitting(load('game-setup', {}), MAIN), ...fitting(loadWork('play.form', {}), DEFAULTS) };
}

/** @param {Choices} choices */
export const keepChoices = (choices) => saveWork('play.form', choices);

/** Another tab does not get the options, lest they surprise. @param {Choices} choices */
export const rememberMainChoices = (choices) => save('game-setup', fitting(choices, MAIN));

/** @param {Record<string, unknown>} choices */
export const hasUnusualOptions = (choices) => Object.entries(OPTIONS).some(([name, usual]) => choices[name] !== usual);

/** The choices that a pattern makes; the usual ones where it makes none. @param {Terms | void} terms */
export function choicesOf(terms) {
  const { white, black } = terms?.reserve ?? OPTIONS;
  return { border: terms?.border ?? OPTIONS.border, white: String(white), black: String(black) };
}

/** @param {string} text @param {Terms | void} terms */
export const choosePattern = (text, terms) =>
  keepChoices({ ...loadChoices(), opening: 'pattern', text, ...choicesOf(terms) });

/** Sets the form to go on from a position, with the user to move. @param {Ply} ply @param {Rules} rules */
export function choosePosition(ply, { border, move_limit, remove_either }) {
  const options = { border, limit: String(move_limit), removeEither: remove_either };
  keepChoices({ ...loadChoices(), opening: 'fen', text: ply.fen, colour: turnAt(ply), ...options });
}

/** The body that asks for the game. @param {Choices} choices */
export function setupOf({ opponent, level, colour, clock, opening, border, text, limit, white, black, removeEither }) {
  const [minutes, increment] = clock.split('+').map(Number);
  return {
    opponent,
    level,
    colour,
    clock: clock ? { minutes, increment } : null,
    opening,
    border,
    text: takesText(opening) ? text : undefined,
    reserve: opening === 'fen' ? undefined : { white: Number(white), black: Number(black) },
    move_limit: Number(limit),
    remove_either: removeEither,
  };
}

/** @param {string} opening */
export const takesText = (opening) => opening === 'pattern' || opening === 'fen';
