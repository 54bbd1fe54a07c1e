// A problem, shown above the field until it is dismissed or is over.

import { iconButton } from '../common/controls.js';
import { h } from '../common/dom.js';
import { t } from '../common/words.js';

export class Notice {
  #text = h('p', { role: 'alert' });
  #close = iconButton('close', t('shell.close'), () => this.hide());
  element = h('div', { class: 'notice', hidden: true }, this.#text, this.#close);

  /** @param {string} message */
  show(message, { dismissible = true } = {}) {
    this.element.hidden = false;
    this.#close.hidden = !dismissible;
    // Writing the same words again would have a screen reader repeat them.
    if (this.#text.textContent !== message) this.#text.textContent = message;
  }

  hide() {
    this.element.hidden = true;
    this.#text.textContent = '';
  }
}
