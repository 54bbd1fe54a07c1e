// What the server sends. Places are in cells, from the centre of the top left one.

/** @typedef {'up' | 'down' | 'left' | 'right'} Direction */
/** @typedef {'asleep' | 'roaming' | 'chasing' | 'searching' | 'pustotel' | 'warning'} Mood */
/** @typedef {{x: number, y: number, facing: Direction, moving: boolean}} Walker */
/** @typedef {Walker & {mood: Mood}} Golovan */
/**
 * @typedef {object} View
 * @property {number} game how many games this connection has started
 * @property {number} seed
 * @property {string} name the maze's, which may be a user's text
 * @property {string[]} rows `#` wall, `.` grain, `*` magic grain, space floor, `~` outside
 * @property {Direction | null} steered in this tick
 * @property {number} tick
 * @property {number} maze from 1
 * @property {number} mazes
 * @property {number} score
 * @property {number} lives
 * @property {number} mazes_cleared
 * @property {number} lives_lost
 * @property {number} grains_left
 * @property {'ready' | 'playing' | 'caught' | 'cleared' | 'lost' | 'won'} stage
 * @property {number} stage_ticks
 * @property {number} magic the share of the magic time that is left
 * @property {Walker} kolobok
 * @property {Golovan[]} golovans
 */

export {};
