// The page's words, in English and Russian: common/LANGUAGE.json and the current section's.

import { load, save } from './store.js';

/** @typedef {Record<string, string | Record<string, string>>} Words */

/** @type {Words} */
let words = {};
/** @type {Map<string, Words>} */
const files = new Map();
let requests = 0;

/** @returns {'en' | 'ru'} */
export function language() {
  const preferred = navigator.languages.find((code) => /^(en|ru)\b/.test(code))?.slice(0, 2) ?? 'en';
  return load('language', preferred, (code) => code === 'en' || code === 'ru') === 'ru' ? 'ru' : 'en';
}

/** @param {'en' | 'ru'} code */
export function setLanguage(code) {
  save('language', code);
}

/** @param {string} section */
export async function loadWords(section) {
  const request = ++requests;
  const read = async (/** @type {string} */ folder) => {
    const path = `/${folder}/${language()}.json`;
    if (!files.has(path)) files.set(path, await (await fetch(path)).json());
    return files.get(path);
  };
  const [common, own] = await Promise.all([read('common'), read(section)]);
  if (request === requests) words = { ...words, ...common, ...own };
}

/**
 * A sentence with its `{gaps}` filled. Where the wording has plural forms, `count` chooses one.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  const wording = words[key];
  if (wording === undefined) {
    console.error(`no words for ${key}`);
    return key;
  }
  const form = () => new Intl.PluralRules(language()).select(Number(values.count));
  const text = typeof wording === 'string' ? wording : (wording[form()] ?? wording.other ?? wording.many);
  return text.replace(/\{(\w+)\}/g, (gap, name) => String(values[name] ?? gap));
}

/**
 * Digits in groups, or a power of ten when they would not fit a line.
 * @param {string | number | bigint} count
 */
export function formatCount(count) {
  const digits = String(count);
  if (digits.length <= 18) return BigInt(count).toLocaleString(language());
  const exponent = [...String(digits.length - 1)].map((digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)]).join('');
  return `${(Number(digits.slice(0, 4)) / 1000).toLocaleString(language())}×10${exponent}`;
}
