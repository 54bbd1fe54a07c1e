// Steers the camera: it frames the board or follows the pattern until the user takes over.

import { Camera } from './camera.js';
import { boardArea } from './geometry.js';
import { keep, recall } from './settings.js';

/** @import {Header, Square} from './types.js' */

/** Pixels for the rim and its coordinates. */
export const RIM = 22;
const PLANE_SQUARE = 26;
/** The part of the screen that a pattern on the plane fills, which leaves it room to grow. */
const PLANE_FILL = 0.7;

export class Viewport {
  camera = new Camera();
  /** `loosely` moves only when the pattern leaves the screen. @type {'exactly' | 'loosely' | 'not'} */
  #following = 'exactly';
  /** @type {Header | null} */
  #header = null;
  #changed;

  /** @param {() => void} changed @param {AbortSignal} signal */
  constructor(changed, signal) {
    this.#changed = changed;
    const place = recall('view', null, Camera.isPlace);
    if (place) {
      this.camera.goTo(place);
      this.#following = 'not';
    }
    keep('view', () => (this.#following === 'not' ? this.camera.place() : null), signal);
  }

  /** @param {Header} header */
  notice(header) {
    const [before, after] = [this.#header?.board, header.board];
    const isResized = before?.width !== after?.width || before?.height !== after?.height;
    if (this.#header && isResized) this.#following = 'exactly';
    this.#header = header;
    this.#follow();
  }

  /** @param {number} width @param {number} height */
  resize(width, height) {
    this.camera.x.pixels = width;
    this.camera.y.pixels = height;
    this.#follow();
  }

  fit() {
    this.#following = 'exactly';
    this.#follow();
  }

  /** Keeps the plane still under a pen or an oscillator. */
  steady() {
    if (this.#following === 'exactly' && !this.#header?.board) this.#following = 'loosely';
  }

  /** @param {number} dx @param {number} dy */
  pan(dx, dy) {
    this.#following = 'not';
    this.camera.pan(dx, dy);
    this.#changed();
  }

  /** @param {number} factor @param {number} [x] @param {number} [y] */
  zoom(factor, x, y) {
    this.#following = 'not';
    this.camera.zoom(factor, x, y);
    this.#changed();
  }

  /** Brings a square to the centre if it is off the screen. @param {Square} square */
  reveal(square) {
    if (this.camera.sees({ x: square[0], y: square[1], width: 1, height: 1 })) return;
    const [x, y] = this.camera.centreOf(square);
    this.pan(this.camera.x.pixels / 2 - x, this.camera.y.pixels / 2 - y);
  }

  #follow() {
    const { camera } = this;
    const { board, bounds } = this.#header ?? {};
    const [across, down] = [camera.x.pixels, camera.y.pixels];
    if (board && this.#following === 'exactly') {
      // A mirror's ghosts stand on the rim, so it needs more room than coordinates do.
      const ghosts = board.border === 'mirror' ? 0.7 : 0;
      const spare = 2 * RIM + 8;
      camera.show(boardArea(board), (width, height) => {
        const size = Math.min((across - spare) / (width + ghosts), (down - spare) / (height + ghosts));
        return size > 8 ? Math.floor(size) : Math.max(size, 1 / width / height);
      });
    } else if (this.#following === 'exactly' || (this.#following === 'loosely' && bounds && !camera.sees(bounds))) {
      camera.show(bounds ?? { x: 0, y: 0, width: 1, height: 1 }, (width, height) =>
        Math.min(PLANE_SQUARE, PLANE_FILL * Math.min(across / width, down / height)),
      );
    }
    this.#changed();
  }
}
