// The pattern in the lobby's form: the choices that it makes, and what a game cannot keep of it.

import { post } from '../common/api.js';
import { h } from '../common/dom.js';
import { choicesOf } from './choices.js';

/** @import {Choices, Terms} from './choices.js' */

/**
 * @param {Choices} chosen
 * @param {(changes: Partial<Choices>) => void} choose
 * @param {AbortSignal} signal
 */
export function patternReader(chosen, choose, signal) {
  const notes = h('div', { class: 'play-notes', role: 'status' });
  /** @type {Record<string, string>} */
  let stated = choicesOf();

  /** @param {boolean} isTyped if not, the text was kept with the choices made for it, and may be refused aloud */
  async function read(isTyped) {
    const { opening, text } = chosen;
    if (opening !== 'pattern' || !text.trim()) return notes.replaceChildren();
    /** @type {Terms | Error} */
    const terms = await post('opening', { text }, signal).catch((error) => error);
    if (text !== chosen.text || opening !== chosen.opening) return;
    const sentences = terms instanceof Error ? (isTyped ? [] : [terms.message]) : terms.notes;
    notes.replaceChildren(...sentences.map((note) => h('p', { class: 'play-sentence' }, note)));
    if (terms instanceof Error) return;
    // Only what the text newly states, so that a later choice by hand outlasts an edit of a square.
    const news = Object.entries(choicesOf(terms)).filter(([name, value]) => stated[name] !== value);
    stated = choicesOf(terms);
    if (isTyped) choose(Object.fromEntries(news));
  }

  let reading = read(false);
  return {
    notes,
    reread() {
      reading = read(true);
    },
    settled: () => reading,
  };
}
