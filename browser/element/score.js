// Each colour's counters and reserve, under a picture of any size.

import { chip } from '../../web/common/controls.js';
import { h, prefersReducedMotion } from '../../web/common/dom.js';

/** @import {Translator} from '../../web/common/translator.js' */
/** @import {Colour, Integer, Scene} from './types.js' */

/** The board widget shows reflections in changes that take at least so long. */
const SHORTEST_FLIGHT = 300;

/** @param {Colour} colour */
function side(colour) {
  const parts = { name: h('span', { class: 'unseen' }), population: h('b'), reserve: h('span', { class: 'reserve' }) };
  return { colour, ...parts, element: h('span', { class: colour }, chip(colour), Object.values(parts)) };
}

export class Score {
  #sides = { white: side('white'), black: side('black') };
  element = h('div', { class: 'score' }, this.#sides.white.element, this.#sides.black.element);
  /** The same in words, with any point that is still in flight. */
  sentence = '';
  /** Counts the points that are in flight. */
  #land = () => {};
  #timer = 0;

  /** @param {Colour} colour */
  reserveOf(colour) {
    return this.#sides[colour].reserve;
  }

  clear() {
    clearTimeout(this.#timer);
    this.#land = () => {};
    for (const { population, reserve } of Object.values(this.#sides)) population.textContent = reserve.textContent = '';
  }

  /**
   * @param {Scene} scene
   * @param {number} milliseconds how long the picture's change takes
   * @param {Translator} t
   * @param {(count: Integer) => string} format
   */
  show({ report, border, frame }, milliseconds, t, format) {
    const sides = Object.values(this.#sides);
    const reserves = sides.map(({ colour }) =>
      border === 'mirror' || report.reserve[colour]
        ? t('board.reserve', { count: format(report.reserve[colour]) })
        : '',
    );
    const sentences = sides.map(({ colour, name, population }, index) => {
      name.textContent = t(`colour.${colour}`);
      population.textContent = format(report.population[colour]);
      return [`${name.textContent} ${population.textContent}`, reserves[index]].filter(Boolean).join(', ');
    });
    this.sentence = sentences.join('. ');

    clearTimeout(this.#timer);
    this.#land();
    this.#land = () => {
      for (const [index, { reserve }] of sides.entries()) reserve.textContent = reserves[index];
    };
    const isAnimated = milliseconds >= SHORTEST_FLIGHT && !prefersReducedMotion();
    const isInFlight = isAnimated && frame?.reflections?.some(({ fate }) => fate === 'reserve');
    if (isInFlight) this.#timer = setTimeout(this.#land, milliseconds * 0.95);
    else this.#land();
  }
}
