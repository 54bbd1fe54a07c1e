// The strip above the field: score, best, maze, lives, magic time, and the game's buttons.

import { iconButton } from '../common/controls.js';
import { h } from '../common/dom.js';
import { icon } from '../common/icons.js';
import { formatCount, t } from '../common/words.js';
import { portrait } from './canvas/portraits.js';

/** @import {Game, Screen} from './game.js' */
/** @import {View} from './types.js' */

const RESTART_ICON = 'M5 4v5h5M5.5 9A7.5 7.5 0 1 1 5 14.5';

export class Hud {
  #score = h('b', { class: 'points' }, 0);
  #best = h('b', { class: 'best' });
  #number = h('span');
  #name = h('b', { class: 'maze-name' });
  #lives = h('div', { class: 'lives', role: 'img' });
  #magic = h('progress', { class: 'magic', max: 1, value: 0, 'aria-label': t('kolobok.magicTime') });
  #pause;
  #restart;

  /** @param {Game} game */
  constructor(game) {
    this.#pause = iconButton('pause', t('kolobok.pause'), () => game.togglePause());
    this.#restart = iconButton(RESTART_ICON, t('kolobok.restart'), () => game.start());
    this.element = h(
      'div',
      { class: 'hud' },
      h('div', { class: 'figure' }, h('span', {}, t('kolobok.score')), this.#score),
      h('div', { class: 'figure' }, h('span', {}, t('kolobok.best')), this.#best),
      h('div', { class: 'figure maze' }, this.#number, this.#name),
      this.#lives,
      h('div', { class: 'buttons' }, this.#pause, this.#restart),
      this.#magic,
    );
  }

  /**
   * @param {View} view
   * @param {boolean} isAutopilot
   */
  show({ score, maze, mazes, name, lives, magic }, isAutopilot) {
    const number = mazes > 1 ? t('kolobok.mazeOf', { maze, mazes }) : t('kolobok.maze');
    write(this.#score, formatCount(score));
    write(this.#number, isAutopilot ? t('kolobok.autopilot') : number);
    write(this.#name, name || t('kolobok.ownMaze'));
    this.#magic.value = magic;
    this.#magic.classList.toggle('running', magic > 0);
    if (this.#lives.childElementCount !== lives) {
      this.#lives.replaceChildren(...Array.from({ length: lives }, () => portrait('kolobok', 22)));
      this.#lives.setAttribute('aria-label', t('kolobok.lives', { lives }));
    }
  }

  /** @param {number} best */
  showBest(best) {
    write(this.#best, formatCount(best));
  }

  /** @param {Screen} screen */
  showScreen(screen) {
    const isPaused = screen === 'paused';
    this.#pause.replaceChildren(icon(isPaused ? 'play' : 'pause'));
    this.#pause.title = t(isPaused ? 'kolobok.resume' : 'kolobok.pause');
    this.#pause.setAttribute('aria-label', this.#pause.title);
    this.#pause.disabled = !isPaused && screen !== 'playing';
    this.#restart.disabled = screen === 'title';
  }
}

/**
 * Views come thirty times a second, and most change nothing here.
 * @param {HTMLElement} element
 * @param {string} text
 */
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
