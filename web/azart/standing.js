// How a match stands: its verdict, the points on the board, and the rounds so far.

import { population } from '../common/board.js';
import { button, chip } from '../common/controls.js';
import { h } from '../common/dom.js';
import { copyLinkTo } from '../common/links.js';
import { t } from '../common/words.js';
import { COLOURS, isOver, winsIn } from './match.js';

/** @import {Colour, Frame} from '../common/board.js' */
/** @import {Match, Result} from './match.js' */

export class Standing {
  #status = h('p', { class: 'status', role: 'status' });
  #tug = h('div', { class: 'tug' });
  #results = h('ol', { class: 'results' });
  #link = h('div', { class: 'row seed' });
  element = h('div', { class: 'standing' }, this.#status, this.#tug, this.#results, this.#link);

  /** @param {Match | null} match */
  show(match) {
    this.#status.textContent = match ? verdict(match) : t('azart.ready');
    this.#results.replaceChildren(...(match?.results ?? []).map(resultLine));
    this.#link.replaceChildren();
    if (!match || match.seed === null) return;
    const copy = () => copyLinkTo(`#/azart?seed=${match.seed}&rounds=${match.rounds}`);
    this.#link.append(
      button(t('link.copy'), copy),
      h('span', { class: 'muted' }, t('azart.seed', { seed: match.seed })),
    );
  }

  /** @param {Frame | null} frame none before the board is sown */
  showPoints(frame) {
    this.#tug.replaceChildren(...(frame ? COLOURS.map((colour) => share(frame, colour)) : []));
  }
}

/** @param {Match} match */
function verdict(match) {
  const wins = winsIn(match);
  if (!isOver(match)) return t('azart.round', { number: match.round, rounds: match.rounds, ...wins });
  const lead = wins[match.backed] - wins[match.backed === 'white' ? 'black' : 'white'];
  const ending = ['azart.lost', 'azart.drawn', 'azart.won'][Math.sign(lead) + 1];
  return t(ending, { ...wins, backed: t(`azart.backed.${match.backed}`) });
}

/** @param {Result} result */
function resultLine({ winner, score, generations }) {
  return h(
    'li',
    {},
    h('span', {}, winner ? [chip(winner), ' ', t(`colour.${winner}`)] : t('azart.draw')),
    h('b', {}, `${score.white} : ${score.black}`),
    h('span', { class: 'muted' }, t('azart.generations', { count: generations })),
  );
}

/**
 * @param {Frame} frame
 * @param {Colour} colour
 */
function share(frame, colour) {
  const points = population(frame, colour) + (frame.reserve?.[colour] ?? 0);
  const element = h('span', { class: colour, title: t(`colour.${colour}`) }, points);
  element.style.flexGrow = String(points + 1);
  return element;
}
