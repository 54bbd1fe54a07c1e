// What the routes of games and analyses send and take.

/** @import {Colour, Frame, Place} from '../common/board.js' */
/** @typedef {Record<Colour, number>} Tally */
/** @typedef {'computer' | 'local' | 'friend'} Opponent */
/** @typedef {'draw' | 'takeback' | 'rematch'} OfferKind */
/** @typedef {{move: string | null, frame: Frame, fen: string, score: Tally, outcome?: Outcome}} Ply */
/** @typedef {{kind: OfferKind, by: Colour}} Offer */
/** @typedef {{winner: Colour | null, ending: string}} Outcome */
/** @typedef {{move: string | null, at: Place | null, cells: string, score: Tally, outcome?: Outcome}} Option */
/** @typedef {{action: string, revision?: number, move?: string, ply?: number}} Request an action, or `join` */
/** @typedef {'inaccuracy' | 'mistake' | 'blunder'} Verdict */
/** @typedef {{played: string, best: string, white_chances: number, verdict: Verdict | null}} Judgement */
/** @typedef {{border: string, move_limit: number, remove_either: boolean}} Rules */
/** @typedef {{played: string, marks?: string[], comment?: string, variations?: Line[]}} AnnotatedMove */
/** @typedef {{introduction?: string, moves: AnnotatedMove[]}} Line */
/** @typedef {{game: string, rules: Rules, line: Line, plies: Ply[], deepest: number, notes: string[]}} Study */
/** @typedef {{plies: Ply[], options: Ply[], ending: string | null, pattern: string}} Outlook */
/** @typedef {{depth: number, is_final: boolean, lines: {white_chances: number, plies: Ply[]}[]}} Opinion */
/** @typedef {import('./game.js').Game | import('./analysis/analysis.js').Analysis} Subject what a table shows */
/**
 * @typedef {object} View
 * @property {string} id
 * @property {number} revision
 * @property {Opponent} opponent
 * @property {number | null} level
 * @property {Rules} rules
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
