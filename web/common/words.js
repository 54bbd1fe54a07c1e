// The page's words, in English and Russian: common/LANGUAGE.json and the current section's.

import { HOST, readWords } from './host.js';
import { load, save } from './store.js';
import { formatCountIn, translator } from './translator.js';

/** @import {Translator, Words} from './translator.js' */

/** @type {Words} */
let words = {};
let translate = translator(words, 'en');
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
    const name = `${folder}/${language()}`;
    if (!files.has(name)) files.set(name, await readWords(folder, language()));
    return files.get(name);
  };
  const [common, own] = await Promise.all([read('common'), read(section)]);
  if (request !== requests) return;
  words = { ...words, ...common, ...own };
  translate = translator(words, language());
}

/** Where a sentence depends on the host, `KEY.site` has the static site's. @type {Translator} */
export function t(key, values) {
  const own = `${key}.${HOST}`;
  return translate(own in words ? own : key, values);
}

/** @param {string | number | bigint} count */
export function formatCount(count) {
  return formatCountIn(count, language());
}
