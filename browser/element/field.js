// A large board or the plane, on a canvas. Like the small board, it knows no rules.

import { h, prefersReducedMotion } from '../../web/common/dom.js';
import { paintField } from './field-painting.js';

/** @import {Place} from '../../web/common/board.js' */
/** @import {Translator} from '../../web/common/translator.js' */
/** @import {Shot} from './field-painting.js' */
/** @import {Scene, View} from './types.js' */
/**
 * @typedef {object} FieldOptions
 * @property {(place: Place) => unknown} [onSquare] a click, tap, Enter or Space; it resolves when the change is shown
 * @property {(sentence: string) => unknown} say tells a screen reader what is under the cursor
 * @property {Translator} t
 */

const GLIDE_MILLISECONDS = 450;
/** The view cuts to a place that is more than so many of its widths away, or so many times nearer or further. */
const LONGEST_GLIDE = 4;
/** @type {Record<string, Place | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * A shot of one view, in the pixels of another.
 * @param {Shot} shot
 * @param {View} from
 * @param {View} to
 * @returns {Shot}
 */
function translated({ left, top, width }, from, to) {
  const ratio = 2 ** (from.scale - to.scale);
  const offset = (/** @type {'x' | 'y'} */ axis) => Number((BigInt(from[axis]) - BigInt(to[axis])) >> BigInt(to.scale));
  return { left: offset('x') + left * ratio, top: offset('y') + top * ratio, width: width * ratio };
}

export class Field {
  element = h('canvas', { role: 'img' });
  /** @type {Scene | null} */
  #scene = null;
  /** @type {{from: Shot, began: number} | null} */
  #glide = null;
  /** The keyboard's square. @type {Place | null} */
  #cursor = null;
  #animation = 0;
  #options;

  /** @param {FieldOptions} options */
  constructor(options) {
    this.#options = options;
    new ResizeObserver(() => this.draw()).observe(this.element);
    if (!options.onSquare) return;
    this.element.tabIndex = 0;
    this.element.setAttribute('role', 'application');
    this.element.addEventListener('click', (event) => this.#click(event));
    this.element.addEventListener('keydown', (event) => this.#press(event));
    for (const type of ['focus', 'blur']) this.element.addEventListener(type, () => this.draw());
  }

  /** @param {Scene} scene */
  show(scene) {
    const [old, { view }] = [this.#scene?.view, scene];
    if (old && (old.x !== view.x || old.y !== view.y || old.width !== view.width || old.scale !== view.scale)) {
      const from = translated(this.#shot(old), old, view);
      const changes = [from.left / view.width, from.top / view.width, from.width / view.width, view.width / from.width];
      const isNear = changes.every((change) => Math.abs(change) <= LONGEST_GLIDE);
      this.#glide = isNear && !prefersReducedMotion() ? { from, began: performance.now() } : null;
      this.#cursor = null;
    }
    this.#scene = scene;
    this.element.className = scene.border ?? 'plane';
    this.element.style.setProperty('--shape', String(view.width / view.height));
    this.draw();
  }

  draw() {
    if (!this.#scene) return;
    const { view } = this.#scene;
    const hasCursor = view.scale === 0 && this.element.matches(':focus-visible');
    paintField(this.element, this.#scene, this.#shot(view), hasCursor ? this.#cursorIn(view) : null);
    cancelAnimationFrame(this.#animation);
    if (this.#glide) this.#animation = requestAnimationFrame(() => this.draw());
  }

  /**
   * @param {View} view
   * @returns {Shot}
   */
  #shot({ width }) {
    const time = this.#glide ? (performance.now() - this.#glide.began) / GLIDE_MILLISECONDS : 1;
    if (time >= 1) this.#glide = null;
    if (!this.#glide) return { left: 0, top: 0, width };
    const { from } = this.#glide;
    const remaining = (1 + Math.cos(Math.PI * time)) / 2;
    return { left: from.left * remaining, top: from.top * remaining, width: width + (from.width - width) * remaining };
  }

  /**
   * @param {View} view
   * @returns {Place}
   */
  #cursorIn({ width, height }) {
    return this.#cursor ?? [width >> 1, height >> 1];
  }

  /** @param {MouseEvent} event */
  #click({ clientX, clientY }) {
    const view = this.#scene?.view;
    if (view?.scale !== 0) return;
    const [box, shot] = [this.element.getBoundingClientRect(), this.#shot(view)];
    const size = box.width / shot.width;
    this.#moveCursor(view, [shot.left + (clientX - box.x) / size, shot.top + (clientY - box.y) / size]);
    this.#options.onSquare?.(this.#cursorIn(view));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const [scene, arrow] = [this.#scene, ARROWS[event.key]];
    if (scene?.view.scale !== 0) return;
    const [column, row] = this.#cursorIn(scene.view);
    if (arrow) {
      this.#moveCursor(scene.view, [column + arrow[0], row + arrow[1]]);
      this.draw();
      this.#sayCursor(scene);
    } else if (event.key === 'Enter' || event.key === ' ') {
      this.#editAndSay([column, row]);
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {Place} place */
  async #editAndSay(place) {
    await this.#options.onSquare?.(place);
    if (this.#scene) this.#sayCursor(this.#scene);
  }

  /**
   * @param {View} view
   * @param {Place} place
   */
  #moveCursor({ width, height }, [column, row]) {
    const within = (/** @type {number} */ at, /** @type {number} */ size) =>
      Math.min(Math.max(Math.floor(at), 0), size - 1);
    this.#cursor = [within(column, width), within(row, height)];
  }

  /** @param {Scene} scene */
  #sayCursor({ view, pixels }) {
    const [column, row] = this.#cursorIn(view);
    const { t, say } = this.#options;
    const counter = t(`board.${['empty', 'white', 'black'][pixels[row * view.width + column]]}`);
    say(t('element.square', { column: column + 1, row: row + 1, counter }));
  }
}
