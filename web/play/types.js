// What the game's routes send and take.

/** @import {Colour, Frame, Place} from '../common/board.js' */
/** @typedef {Record<Colour, number>} Tally */
/** @typedef {'computer' | 'local' | 'friend'} Opponent */
/** @typedef {'draw' | 'takeback' | 'rematch'} OfferKind */
/** @typedef {{move: string | null, frame: Frame, fen: string, score: Tally}} Ply */
/** @typedef {{kind: OfferKind, by: Colour}} Offer */
/** @typedef {{winner: Colour | null, ending: string}} Outcome */
/** @typedef {{move: string, at: Place | null, cells: string, score: Tally, reserve: Tally, outcome?: Outcome}} Option */
/** @typedef {{action: string, revision?: number, move?: string, ply?: number}} Request an action, or `join` */
/** @typedef {'inaccuracy' | 'mistake' | 'blunder'} Verdict */
/** @typedef {{played: string, best: string, white_chances: number, verdict: Verdict | null}} Judgement */
/**
 * @typedef {object} View
 * @property {string} id
 * @property {number} revision
 * @property {Opponent} opponent
 * @property {number | null} level
 * @property {{border: string, move_limit: number, remove_either: boolean}} rules
 * @property {Colour[]} seats
 * @property {boolean} waiting
 * @property {Ply[]} plies the start, then the position after each move
 * @property {Colour} turn
 * @property {number} moves_left
 * @property {Option[]} options
 * @property {(Tally & {running: Colour | null, increment: number}) | null} clock
 * @property {Offer | null} offer
 * @property {Offer | null} declined
 * @property {string | null} undo the action that Take back stands for
 * @property {(Outcome & {text: string}) | null} outcome
 * @property {string | null} rematch
 * @property {number} watchers
 */

export {};
