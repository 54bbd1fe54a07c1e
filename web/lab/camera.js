// Which part of the plane is on the screen. The centre is a BigInt square plus a fraction,
// so single counters stay sharp however far a pattern has travelled.

import { clamp } from './geometry.js';

/** @import {Area, Bounds, Square, View} from './types.js' */

/** Each axis is a square, in decimal, and a fraction of it. @typedef {{x: [string, number], y: [string, number], size: number}} Place */

const LARGEST_SQUARE = 140;
const SMALLEST_SQUARE = 2 ** -300;
/** The server's limit on a frame's side, less the cells that snapping adds. */
const MOST_CELLS = 2040;

class Axis {
  square = 0n;
  fraction = 0;
  /** The screen's extent in pixels. */
  pixels = 1;

  /** @param {number} squares */
  shift(squares) {
    const whole = Math.floor(this.fraction + squares);
    this.fraction = clamp(this.fraction + squares - whole, 0, 1);
    this.square += BigInt(whole);
  }

  /** @param {string | number} first @param {string | number} length */
  centreOn(first, length) {
    this.square = BigInt(first) + BigInt(length) / 2n;
    this.fraction = Number(BigInt(length) % 2n) / 2;
  }

  /** @param {bigint | string | number} square @param {number} size */
  toPixel(square, size) {
    return (Number(BigInt(square) - this.square) - this.fraction) * size + this.pixels / 2;
  }

  /** @param {number} pixel @param {number} size */
  toSquare(pixel, size) {
    return this.square + BigInt(Math.floor((pixel - this.pixels / 2) / size + this.fraction));
  }
}

export class Camera {
  x = new Axis();
  y = new Axis();
  /** A square's side in pixels. */
  size = 32;

  /** @param {Place} place */
  static isPlace({ x, y, size }) {
    const isAxis = (/** @type {Place['x']} */ [square, part]) => /^-?\d+$/.test(square) && part >= 0 && part <= 1;
    return isAxis(x) && isAxis(y) && size === clamp(size, SMALLEST_SQUARE, LARGEST_SQUARE);
  }

  /** @returns {Place} */
  place() {
    const { x, y, size } = this;
    return { x: [String(x.square), x.fraction], y: [String(y.square), y.fraction], size };
  }

  /** @param {Place} place */
  goTo({ x, y, size }) {
    Object.assign(this.x, { square: BigInt(x[0]), fraction: x[1] });
    Object.assign(this.y, { square: BigInt(y[0]), fraction: y[1] });
    this.size = size;
  }

  /** @param {number} dx @param {number} dy how far the picture moves, in pixels */
  pan(dx, dy) {
    this.x.shift(-dx / this.size);
    this.y.shift(-dy / this.size);
  }

  /** Zooms about a pixel, which stays where it is. @param {number} factor */
  zoom(factor, x = this.x.pixels / 2, y = this.y.pixels / 2) {
    const [dx, dy] = [x - this.x.pixels / 2, y - this.y.pixels / 2];
    this.pan(-dx, -dy);
    this.size = clamp(this.size * factor, SMALLEST_SQUARE, LARGEST_SQUARE);
    this.pan(dx, dy);
  }

  /** @param {Area | Bounds} area @param {(width: number, height: number) => number} sizeFor */
  show(area, sizeFor) {
    this.x.centreOn(area.x, area.width);
    this.y.centreOn(area.y, area.height);
    this.size = clamp(sizeFor(Number(area.width), Number(area.height)), SMALLEST_SQUARE, LARGEST_SQUARE);
  }

  /** An area in pixels. @param {Area | Bounds} area @returns {Area} */
  project({ x, y, width, height }) {
    const { size } = this;
    const corner = { x: this.x.toPixel(x, size), y: this.y.toPixel(y, size) };
    return { ...corner, width: Number(width) * size, height: Number(height) * size };
  }

  /** The pixel at a square's centre. @param {Square} square @returns {[number, number]} */
  centreOf([x, y]) {
    return [this.x.toPixel(x, this.size) + this.size / 2, this.y.toPixel(y, this.size) + this.size / 2];
  }

  /** @param {number} x @param {number} y @returns {Square} */
  squareAt(x, y) {
    return [Number(this.x.toSquare(x, this.size)), Number(this.y.toSquare(y, this.size))];
  }

  /** Whether all of an area is on the screen. @param {Area | Bounds} area */
  sees(area) {
    const { x, y, width, height } = this.project(area);
    return x >= 0 && y >= 0 && x + width <= this.x.pixels && y + height <= this.y.pixels;
  }

  /** The frame to ask for: the whole screen, with no cell smaller than a pixel. @returns {View} */
  view() {
    const smallestCell = Math.max(1, this.x.pixels / MOST_CELLS, this.y.pixels / MOST_CELLS);
    const scale = Math.max(0, Math.ceil(Math.log2(smallestCell / this.size)));
    const cell = this.size * 2 ** scale;
    /** @param {Axis} axis */
    const first = (axis) => String(((axis.toSquare(0, this.size) >> BigInt(scale)) - 1n) << BigInt(scale));
    /** @param {Axis} axis */
    const cells = (axis) => Math.ceil(axis.pixels / cell) + 3;
    return { x: first(this.x), y: first(this.y), scale, width: cells(this.x), height: cells(this.y) };
  }
}
