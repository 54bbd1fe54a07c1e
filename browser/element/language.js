// An element's language and words. Two elements on one page may differ.

import commonEnglish from '../../web/common/en.json';
import commonRussian from '../../web/common/ru.json';
import { translator } from '../../web/common/translator.js';
import english from './en.json';
import russian from './ru.json';

/** @type {Record<string, import('../../web/common/translator.js').Words>} */
const WORDS = { en: { ...commonEnglish, ...english }, ru: { ...commonRussian, ...russian } };

/** @param {string} language */
export function wordsIn(language) {
  return translator(WORDS[language], language);
}

/**
 * The first that we speak of the element's own language, its ancestors' and the browser's.
 * @param {Element} element
 */
export function languageOf(element) {
  const tags = [];
  for (
    let /** @type {Node | null} */ node = element;
    node;
    node = node instanceof ShadowRoot ? node.host : node.parentNode
  ) {
    if (node instanceof Element) tags.push(node.getAttribute('lang') ?? '');
  }
  const codes = [...tags, ...navigator.languages].map((tag) => tag.trim().slice(0, 3).toLowerCase().split(/[-_]/)[0]);
  return codes.find((code) => Object.hasOwn(WORDS, code)) ?? 'en';
}
