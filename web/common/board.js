// A small board. It knows no rules: it shows the frames that it is given, and animates the difference.

import { chip } from './controls.js';
import { h, prefersReducedMotion, svg } from './dom.js';
import { counterShape, markShape, SIZE } from './shapes.js';
import { t } from './words.js';

/** @import {Mark} from './shapes.js' */
/** @typedef {[column: number, row: number]} Place counted from the top left */
/** @typedef {'white' | 'black'} Colour */
/** @typedef {{from: Place, to: Place, colour: Colour, fate: 'stands' | 'reserve' | 'absorbed'}} Reflection */
/**
 * @typedef {object} Frame
 * @property {number} width
 * @property {number} height
 * @property {string | null} border
 * @property {string} cells `.`, `w` or `b` for each square, row by row from the top
 * @property {number} [generation]
 * @property {Record<Colour, number>} [reserve]
 * @property {Reflection[]} [reflections]
 */
/**
 * @typedef {object} BoardOptions
 * @property {string} label for screen readers
 * @property {(place: Place, event: Event) => unknown} [onSquare] a click, tap, Enter or Space; makes the board a grid
 * @property {(place: Place | null) => unknown} [onPoint] the mouse or the keyboard's cursor is over a square, or has left
 * @property {boolean} [repeats] whether a square is pressed several times on purpose, so that a double click is two
 * @property {boolean} [score] whether populations and reserves are shown below; they are by default
 * @property {import('./translator.js').Translator} [t] its words, if they are not the page's
 * @property {(colour: Colour) => Element | null} [reserveOf] where a point flies to, if not to that score
 */

/** @type {Record<string, Colour | undefined>} */
const COLOURS = { w: 'white', b: 'black' };
/** @type {Record<string, Place | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {Frame} frame
 * @param {Place} place
 */
export function squareName(frame, [column, row]) {
  return `${column < 26 ? String.fromCharCode(97 + column) : `${column + 1}:`}${frame.height - row}`;
}

/**
 * @param {Frame} frame
 * @param {Place} place
 */
export function counterAt(frame, [column, row]) {
  return COLOURS[frame.cells[row * frame.width + column]];
}

/**
 * @param {Frame} frame
 * @param {Colour} colour
 */
export function population(frame, colour) {
  return frame.cells.split(colour[0]).length - 1;
}

/**
 * Whether a stored value is a square of the frame.
 * @param {Pick<Frame, 'width' | 'height'>} frame
 * @param {any} place
 */
export function isPlaceOn({ width, height }, place) {
  const fits = (/** @type {number} */ side, /** @type {number} */ axis) =>
    Number.isInteger(place[axis]) && place[axis] >= 0 && place[axis] < side;
  return Array.isArray(place) && place.length === 2 && [width, height].every(fits);
}

export class Board {
  /** @type {Frame} */
  frame = { width: 0, height: 0, border: null, cells: '' };
  flipped = false;
  /** @type {SVGRectElement[]} */
  #squares = [];
  /** @type {Map<number, SVGGElement>} */
  #counters = new Map();
  /** @type {Mark[]} */
  #marks = [];
  #ground = svg('g');
  #counterLayer = svg('g', { class: 'layer' });
  #markLayer = svg('g', { class: 'layer' });
  #motionLayer = svg('g', { class: 'layer' });
  #score = h('figcaption', { class: 'score' });
  #picture = svg('svg', {}, this.#ground, this.#counterLayer, this.#markLayer, this.#motionLayer);
  #scoreTimer = 0;
  #options;
  #t;

  /** @param {BoardOptions} options */
  constructor(options) {
    this.#options = options;
    this.#t = options.t ?? t;
    this.#picture.setAttribute('role', options.onSquare ? 'grid' : 'img');
    this.#picture.setAttribute('aria-label', options.label);
    this.#picture.toggleAttribute('data-repeats', options.repeats === true);
    for (const layer of [this.#counterLayer, this.#markLayer, this.#motionLayer])
      layer.setAttribute('aria-hidden', 'true');
    this.element = h('figure', { class: 'board' }, this.#picture, options.score !== false && this.#score);
    this.#picture.addEventListener('pointerleave', (event) => event.pointerType !== 'touch' && options.onPoint?.(null));
  }

  /**
   * @param {Frame} frame
   * @param {number} [milliseconds] how long the change takes; reflections are shown from 300 up
   */
  show(frame, milliseconds = 0) {
    const old = this.frame;
    this.frame = frame;
    const isNewBoard = frame.width !== old.width || frame.height !== old.height || frame.border !== old.border;
    if (isNewBoard) this.#drawGround();
    const duration = isNewBoard || prefersReducedMotion() ? 0 : milliseconds;
    const reflections = duration >= 300 ? (frame.reflections ?? []) : [];
    const landings = reflections.filter(({ fate }) => fate === 'stands').map(({ to }) => to[1] * frame.width + to[0]);
    // The parents stay while their ghost appears beside them.
    const wait = reflections.length ? duration * 0.3 : 0;
    this.#motionLayer.replaceChildren();
    for (let index = 0; index < frame.cells.length; index++) {
      const lands = landings.includes(index);
      if (isNewBoard || lands || frame.cells[index] !== old.cells[index]) this.#change(index, duration, lands, wait);
    }
    // A point is counted when it arrives.
    const inFlight = reflections.some(({ fate }) => fate === 'reserve');
    this.#drawScore(inFlight ? old.reserve : frame.reserve);
    clearTimeout(this.#scoreTimer);
    if (inFlight) this.#scoreTimer = setTimeout(() => this.#drawScore(frame.reserve), duration * 0.95);
    for (const reflection of reflections) this.#reflect(reflection, duration);
    this.element.dataset.cells = frame.cells;
  }

  /** @param {Mark[]} marks replacing those shown */
  setMarks(marks) {
    this.#marks = marks;
    // The marks of one square are siblings, so that a style can keep them apart.
    /** @type {Map<string, SVGGElement>} */
    const squares = new Map();
    for (const mark of marks) {
      const group = squares.get(String(mark.at)) ?? this.#placed(mark.at);
      group.append(markShape(mark));
      squares.set(String(mark.at), group);
    }
    this.#markLayer.replaceChildren(...squares.values());
    if (this.#options.onSquare) for (const index of this.#squares.keys()) this.#describe(index);
  }

  /** @param {boolean} flipped whether the last rank is at the bottom */
  setFlipped(flipped) {
    const { frame } = this;
    this.flipped = flipped;
    this.frame = { ...frame, width: -1 };
    this.show(frame);
    this.setMarks(this.#marks);
  }

  /** @param {Place} place */
  #centre([column, row]) {
    const { width, height } = this.frame;
    const [x, y] = this.flipped ? [width - 1 - column, height - 1 - row] : [column, row];
    return [(x + 0.5) * SIZE, (y + 0.5) * SIZE];
  }

  /**
   * @param {number} index
   * @returns {Place}
   */
  #place(index) {
    return [index % this.frame.width, Math.floor(index / this.frame.width)];
  }

  /**
   * @param {Place} place
   * @param {SVGElement} [shape]
   */
  #placed(place, shape) {
    return svg('g', { transform: `translate(${this.#centre(place)})` }, shape);
  }

  #drawGround() {
    const { width, height, border } = this.frame;
    const margin = SIZE * Math.max(0.6, Math.max(width, height) / 18);
    const [across, down] = [width * SIZE, height * SIZE];
    const whole = { x: -margin, y: -margin, width: across + 2 * margin, height: down + 2 * margin };
    this.#picture.setAttribute('viewBox', Object.values(whole).join(' '));
    this.#squares = Array.from({ length: width * height }, (_, index) => this.#square(index));
    const label = (/** @type {number} */ x, /** @type {number} */ y, /** @type {string | number} */ text) =>
      svg('text', { x, y, 'font-size': margin * 0.48 }, text);
    const files = Array.from({ length: width }, (_, column) =>
      label(this.#centre([column, 0])[0], down + margin * 0.56, String.fromCharCode(97 + column)),
    );
    const ranks = Array.from({ length: height }, (_, row) =>
      label(-margin * 0.56, this.#centre([0, row])[1], height - row),
    );
    const edge = { class: `edge ${border ?? 'plane'}`, x: -1.5, y: -1.5, width: across + 3, height: down + 3 };
    this.#ground.replaceChildren(
      svg('rect', { class: 'surround', ...whole, rx: margin / 3 }),
      svg('g', { class: 'coordinates', 'aria-hidden': 'true' }, width <= 26 && [...files, ...ranks]),
      ...ranks.map((_, row) => svg('g', { role: 'row' }, this.#squares.slice(row * width, (row + 1) * width))),
      svg('rect', edge),
    );
    this.#counters.clear();
    this.#counterLayer.replaceChildren();
  }

  /** @param {number} index */
  #square(index) {
    const place = this.#place(index);
    const [x, y] = this.#centre(place);
    const shade = (place[0] + this.frame.height - place[1]) % 2 ? 'dark' : 'light';
    const square = svg('rect', {
      class: `square ${shade}`,
      x: x - SIZE / 2,
      y: y - SIZE / 2,
      width: SIZE,
      height: SIZE,
    });
    const { onSquare, onPoint } = this.#options;
    square.dataset.square = squareName(this.frame, place);
    square.addEventListener('pointerenter', (event) => event.pointerType !== 'touch' && onPoint?.(place));
    if (!onSquare) return square;
    square.setAttribute('role', 'gridcell');
    square.tabIndex = index === 0 ? 0 : -1;
    square.addEventListener('click', (event) => onSquare(place, event));
    square.addEventListener('keydown', (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow && event.key !== 'Enter' && event.key !== ' ') return;
      if (arrow) this.#moveCursor(place, arrow);
      else if (!event.repeat) onSquare(place, event);
      event.preventDefault();
      event.stopPropagation();
    });
    return square;
  }

  /**
   * @param {Place} from
   * @param {Place} arrow
   */
  #moveCursor(from, arrow) {
    const { width, height } = this.frame;
    const [column, row] = [0, 1].map((axis) => from[axis] + (this.flipped ? -arrow[axis] : arrow[axis]));
    if (column < 0 || row < 0 || column >= width || row >= height) return;
    for (const [index, square] of this.#squares.entries()) square.tabIndex = index === row * width + column ? 0 : -1;
    this.#squares[row * width + column].focus();
    this.#options.onPoint?.([column, row]);
  }

  /** @param {number} index */
  #describe(index) {
    const place = this.#place(index);
    const marks = this.#marks.filter(({ at, label }) => label && at[0] === place[0] && at[1] === place[1]);
    const counter = this.#t(`board.${counterAt(this.frame, place) ?? 'empty'}`);
    const parts = [squareName(this.frame, place), counter, ...marks.map(({ label }) => label)];
    this.#squares[index].setAttribute('aria-label', parts.join(', '));
  }

  /**
   * @param {number} index
   * @param {number} duration
   * @param {boolean} lands whether its newcomer is a reflection, and so must wait for its ghost
   * @param {number} delay
   */
  #change(index, duration, lands, delay) {
    const [leaving, colour] = [this.#counters.get(index), COLOURS[this.frame.cells[index]]];
    const timing = { duration: Math.min(duration * 0.6, 280), easing: 'ease-out', delay };
    this.#counters.delete(index);
    if (leaving && duration) {
      this.#motionLayer.append(leaving);
      leaving.firstElementChild?.animate({ scale: 0.5, opacity: 0 }, { ...timing, fill: 'forwards' });
    } else leaving?.remove();
    if (colour) {
      const shape = counterShape(colour);
      this.#counters.set(index, this.#counterLayer.appendChild(this.#placed(this.#place(index), shape)));
      if (lands) shape.animate({ opacity: [0, 0] }, duration * 0.6);
      else if (duration) shape.animate({ scale: [0.3, 1], opacity: [0, 1] }, { ...timing, fill: 'backwards' });
    }
    if (this.#options.onSquare) this.#describe(index);
  }

  /**
   * A ghost appears outside the edge and flips onto its square; a point then flies to its reserve.
   * @param {Reflection} reflection
   * @param {number} duration
   */
  #reflect({ from, to, colour, fate }, duration) {
    const ghost = svg('g', { class: 'ghost' }, counterShape(colour));
    const [outside, inside] = [this.#centre(from), this.#centre(to)];
    const edge = outside.map((value, axis) => (value + inside[axis]) / 2);
    const end = fate === 'reserve' ? (this.#reservePoint(colour) ?? inside) : inside;
    const at = (/** @type {number[]} */ [x, y], /** @type {string} */ scale) =>
      `translate(${x}px, ${y}px) scale(${scale})`;
    const keyframes = [
      { offset: 0, transform: at(outside, '0.3, 0.3'), opacity: 0 },
      { offset: 0.15, transform: at(outside, '1, 1'), opacity: 0.7 },
      { offset: 0.3, transform: at(outside, '1, 1'), opacity: 0.7 },
      { offset: 0.45, transform: at(edge, from[0] === to[0] ? '1.15, 0.05' : '0.05, 1.15'), opacity: 0.9 },
      { offset: 0.6, transform: at(inside, '1, 1'), opacity: 1 },
      {
        offset: 0.95,
        transform: at(end, fate === 'stands' ? '1, 1' : '0.4, 0.4'),
        opacity: fate === 'reserve' ? 1 : 0,
      },
      { offset: 1, transform: at(end, '0.4, 0.4'), opacity: 0 },
    ];
    this.#motionLayer.append(ghost);
    ghost.animate(keyframes, { duration, fill: 'forwards' });
  }

  /** @param {Colour} colour */
  #reservePoint(colour) {
    const target = this.#options.reserveOf?.(colour) ?? this.#score.querySelector(`.${colour} .reserve`);
    const [box, matrix] = [target?.getBoundingClientRect(), this.#picture.getScreenCTM()];
    if (!box?.width || !matrix) return null;
    const { x, y } = new DOMPoint(box.x + box.width / 2, box.y + box.height / 2).matrixTransform(matrix.inverse());
    return [x, y];
  }

  /** @param {Frame['reserve']} reserve */
  #drawScore(reserve) {
    const { border } = this.frame;
    const side = (/** @type {Colour} */ colour) =>
      h(
        'span',
        { class: colour },
        chip(colour),
        h('span', { class: 'unseen' }, this.#t(`colour.${colour}`)),
        h('b', {}, population(this.frame, colour)),
        border === 'mirror' &&
          h('span', { class: 'reserve' }, this.#t('board.reserve', { count: reserve?.[colour] ?? 0 })),
      );
    this.#score.replaceChildren(side('white'), side('black'));
  }
}
