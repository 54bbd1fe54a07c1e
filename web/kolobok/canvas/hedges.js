// The part of a maze that does not change: its paths and hedges.

import { at, fill, oval, TURN } from './pen.js';

/** @import {Colours} from './colours.js' */
/** @import {Pen} from './pen.js' */
/** @typedef {[x: number, y: number]} Point */

/** Hedges are slimmer than their cells, which leaves room for larger creatures. */
const TUFT_RADIUS = 0.27;
const TUFTS_PER_CELL = 3;

/**
 * @param {Pen} pen
 * @param {string[]} rows
 * @param {Colours} colours
 */
export function drawHedges(pen, rows, colours) {
  fill(pen, colours.floor, ground(rows));
  const tufts = tuftPlaces(rows);
  const layer = (/** @type {string} */ colour, /** @type {number} */ drop, /** @type {number} */ swell) => {
    for (const [x, y] of tufts) oval(pen, colour, x, y + drop, TUFT_RADIUS + swell + 0.05 * noise(x, y, 0));
  };
  layer(colours.hedgeSide, 0.04, 0.025);
  layer(colours.hedge, -0.04, 0);
  for (const [x, y] of tufts) {
    const [left, top] = [x + 0.3 * (noise(x, y, 1) - 0.5), y - 0.05 + 0.3 * (noise(x, y, 2) - 0.5)];
    const kind = noise(x, y, 3);
    if (kind < 0.6) oval(pen, colours.leaves[kind < 0.4 ? 0 : 1], left, top, 0.085, 0.042, TURN * noise(x, y, 4));
    else if (kind > 0.955) at(pen, left, top, () => drawBlossom(pen, colours.blossom));
  }
}

/**
 * @param {Pen} pen
 * @param {string} colour
 */
function drawBlossom(pen, colour) {
  for (const share of [0, 1 / 3, 2 / 3]) {
    oval(pen, colour, 0.045 * Math.sin(share * TURN), 0.045 * Math.cos(share * TURN), 0.038);
  }
}

/**
 * The ground reaches the middle of the outer hedge, so that none shows beyond it.
 * @param {string[]} rows
 */
function ground(rows) {
  const path = new Path2D();
  for (let y = 0; y < rows.length - 1; y++) {
    for (let x = 0; x < rows[y].length - 1; x++) {
      const corners = [0, 1, 1, 0].map((right, index) => [x + right, y + (index >> 1)]);
      const inside = corners.filter(([column, row]) => rows[row][column] !== '~');
      if (inside.every(([column, row]) => rows[row][column] === '#')) continue;
      for (const [index, [column, row]] of inside.entries()) path[index ? 'lineTo' : 'moveTo'](column, row);
    }
  }
  return path;
}

/**
 * Points on every wall, between neighbouring walls, and all over blocks of them.
 * @param {string[]} rows
 */
function tuftPlaces(rows) {
  /** @type {Point[]} */
  const places = [];
  for (let down = 0; down <= (rows.length - 1) * TUFTS_PER_CELL; down++) {
    for (let across = 0; across <= (rows[0].length - 1) * TUFTS_PER_CELL; across++) {
      const [x, y] = [across / TUFTS_PER_CELL, down / TUFTS_PER_CELL];
      const isWalled = (/** @type {string} */ row) => row[Math.floor(x)] === '#' && row[Math.ceil(x)] === '#';
      if (isWalled(rows[Math.floor(y)]) && isWalled(rows[Math.ceil(y)])) places.push([x, y]);
    }
  }
  return places;
}

/**
 * A number from 0 to 1 that is always the same for a place, so that leaves stay put when the window is resized.
 * @param {number} x
 * @param {number} y
 * @param {number} salt
 */
function noise(x, y, salt) {
  return Math.abs(Math.sin(x * 127.1 + y * 311.7 + salt * 74.7 + 1) * 43758.5453) % 1;
}
