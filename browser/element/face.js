// All that is seen of an element, inside its shadow root.

import { Board } from '../../web/common/board.js';
import { button } from '../../web/common/controls.js';
import { h } from '../../web/common/dom.js';
import { icon } from '../../web/common/icons.js';
import { labLink } from '../../web/common/links.js';
import { formatCountIn } from '../../web/common/translator.js';
import { SITE } from '../page/engines.js';
import styles from './element.css';
import { Field } from './field.js';
import { wordsIn } from './language.js';
import { Score } from './score.js';

/** @import {Place} from '../../web/common/board.js' */
/** @import {Integer, Scene} from './types.js' */
/** @typedef {Record<'toggle' | 'step' | 'reset' | 'link', () => unknown> & {edit(square: string[]): unknown}} Actions */

const RESET_ICON = 'M4 5v5h5M4.5 10A8 8 0 1 1 5 16';
/** Work that ends sooner is not worth a notice. */
const PATIENCE_MILLISECONDS = 400;

// Unlike a style element, this needs nothing of the page's content security policy.
const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);

/**
 * @param {Element} control
 * @param {string} label
 */
function name(control, label) {
  control.setAttribute('title', label);
  control.setAttribute('aria-label', label);
}

export class Face {
  /** @type {Scene | null} */
  scene = null;
  #language = '';
  #t = wordsIn('en');
  #isEditable = false;
  #isRunning = false;
  #jobs = 0;
  /** @type {Board | Field | null} */
  #picture = null;
  #stage = h('div', { class: 'stage' });
  #score = new Score();
  #generation = h('span', { class: 'generation' });
  #reflections = h('span', { class: 'reflections' });
  #working = h('span', { class: 'working' });
  #board = h('span');
  /** For a large position it has no address until it is pressed, and must be a link all the same. */
  #link = h('a', { target: '_blank', rel: 'noopener', role: 'link', tabindex: 0 });
  #notes = h('p', { class: 'notes' });
  #apology = h('p', { class: 'apology' });
  #complaint = h('p', { class: 'complaint', role: 'status' });
  #speech = h('p', { class: 'unseen', 'aria-live': 'polite' });
  #actions;
  #toggle;
  #step;
  #reset;
  #card;

  /**
   * @param {ShadowRoot} root
   * @param {Actions} actions
   */
  constructor(root, actions) {
    this.#actions = actions;
    this.#toggle = button(null, actions.toggle, { class: 'toggle' });
    this.#step = button(icon('next'), actions.step, { class: 'step' });
    this.#reset = button(icon(RESET_ICON), actions.reset);
    const askForLink = () => this.scene?.link || actions.link();
    this.#link.addEventListener('click', askForLink);
    this.#link.addEventListener('keydown', ({ key }) => key === 'Enter' && askForLink());
    const counts = h('div', { class: 'counts' }, this.#generation, this.#reflections, this.#working);
    this.#card = h(
      'div',
      { class: 'card', role: 'group' },
      this.#stage,
      this.#score.element,
      this.#apology,
      this.#complaint,
      h('div', { class: 'controls' }, this.#toggle, this.#step, this.#reset, counts),
      this.#notes,
      h('div', { class: 'foot' }, this.#board, this.#link),
      this.#speech,
    );
    root.adoptedStyleSheets = [sheet];
    root.append(this.#card);
    this.configure('en', false);
    this.clear();
  }

  /**
   * @param {string} language
   * @param {boolean} isEditable
   */
  configure(language, isEditable) {
    if (language === this.#language && isEditable === this.#isEditable) return;
    this.#language = this.#card.lang = language;
    this.#t = wordsIn(language);
    this.#isEditable = isEditable;
    name(this.#step, this.#t('player.next'));
    name(this.#reset, this.#t('element.reset'));
    this.#link.textContent = this.#t('shell.openInLab');
    this.#apology.textContent = this.#t('element.failed');
    this.#working.textContent = this.#t('element.working');
    this.setRunning(this.#isRunning);
    this.#picture = null;
    if (this.scene) this.show(this.scene, 0);
  }

  /** @param {boolean} isDark */
  setDark(isDark) {
    this.#card.dataset.theme = isDark ? 'dark' : 'light';
    if (this.#picture instanceof Field) this.#picture.draw();
  }

  /** @param {boolean} isRunning */
  setRunning(isRunning) {
    const action = isRunning ? 'pause' : 'play';
    this.#isRunning = isRunning;
    this.#toggle.replaceChildren(icon(action));
    name(this.#toggle, this.#t(`player.${action}`));
  }

  /** Shows no pattern, but keeps room for one. */
  clear() {
    this.scene = this.#picture = null;
    this.#card.dataset.state = 'waiting';
    this.#card.setAttribute('aria-label', 'Life+');
    this.#link.removeAttribute('href');
    this.#score.clear();
    const parts = [this.#stage, this.#generation, this.#reflections, this.#board, this.#notes, this.#complaint];
    for (const part of parts) part.replaceChildren();
  }

  /**
   * @param {Scene} scene
   * @param {number} milliseconds how long the change takes
   */
  show(scene, milliseconds) {
    const t = this.#t;
    const { report, view } = scene;
    this.scene = scene;
    this.#card.dataset.state = 'ready';
    this.#card.setAttribute('aria-label', scene.name ? `Life+: ${scene.name}` : 'Life+');
    this.#complaint.replaceChildren();
    this.#score.show(scene, milliseconds, t, (count) => this.#format(count));
    this.#showPicture(scene, milliseconds);
    this.#generation.textContent = t('element.generation', { count: this.#format(report.generation) });
    this.#reflections.textContent =
      scene.border === 'mirror' ? t('element.reflections', { count: this.#format(report.reflections) }) : '';
    this.#board.textContent = scene.board;
    const hint = this.#isEditable && view.scale === 0 ? [t('element.editHint')] : [];
    this.#notes.textContent = [...scene.notices, ...hint].join('\n');
    if (scene.link) this.#link.href = new URL(`index.html${labLink(scene.link)}`, SITE).href;
    else this.#link.removeAttribute('href');
  }

  /** @param {Error} error */
  complain(error) {
    if (!this.scene) this.#card.dataset.state = 'failed';
    this.#complaint.textContent = error.message;
  }

  /** Tells a screen reader where the board stands. A running board would never stop talking, so it does not. */
  announce() {
    if (!this.scene) return;
    const parts = [this.#generation.textContent, this.#score.sentence, this.scene.report.position];
    this.#speech.textContent = parts.filter(Boolean).join('. ');
  }

  followLink() {
    if (this.scene?.link) open(this.#link.href, '_blank', 'noopener');
  }

  /**
   * @template T
   * @param {Promise<T>} work
   */
  async whileBusy(work) {
    const timer = setTimeout(() => this.#card.classList.add('busy'), PATIENCE_MILLISECONDS);
    this.#jobs++;
    try {
      return await work;
    } finally {
      clearTimeout(timer);
      if (--this.#jobs === 0) this.#card.classList.remove('busy');
    }
  }

  /** @param {Integer} count */
  #format(count) {
    return formatCountIn(count, this.#language);
  }

  /**
   * @param {Scene} scene
   * @param {number} milliseconds
   */
  #showPicture(scene, milliseconds) {
    this.#picture ??= this.#newPicture(scene);
    if (this.#picture instanceof Field) this.#picture.show(scene);
    else if (scene.frame) this.#picture.show(scene.frame, milliseconds);
    const label = [scene.board, !this.#isEditable && scene.report.position].filter(Boolean).join('. ');
    this.#stage.querySelector('svg, canvas')?.setAttribute('aria-label', label);
  }

  /** @param {Scene} scene */
  #newPicture(scene) {
    const onSquare = this.#isEditable ? (/** @type {Place} */ place) => this.#edit(place) : undefined;
    const options = { label: scene.board, onSquare, t: this.#t };
    const picture = scene.frame
      ? new Board({ ...options, score: false, reserveOf: (colour) => this.#score.reserveOf(colour) })
      : new Field({ ...options, say: (sentence) => this.#speech.replaceChildren(sentence) });
    this.#stage.replaceChildren(picture.element);
    return picture;
  }

  /** @param {Place} place */
  #edit([column, row]) {
    const view = this.scene?.view;
    return view && this.#actions.edit([BigInt(view.x) + BigInt(column), BigInt(view.y) + BigInt(row)].map(String));
  }
}
