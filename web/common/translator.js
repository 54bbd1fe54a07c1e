// Turning keys into sentences.

/** @typedef {Record<string, string | Record<string, string>>} Words */
/** @typedef {(key: string, values?: Record<string, string | number>) => string} Translator */

/**
 * Gives a sentence with its `{gaps}` filled. Where the wording has plural forms, `count` chooses one.
 * @param {Words} words
 * @param {string} language
 * @returns {Translator}
 */
export function translator(words, language) {
  return (key, values = {}) => {
    const wording = words[key];
    if (wording === undefined) {
      console.error(`no words for ${key}`);
      return key;
    }
    const form = () => new Intl.PluralRules(language).select(Number(values.count));
    const text = typeof wording === 'string' ? wording : (wording[form()] ?? wording.other ?? wording.many);
    return text.replace(/\{(\w+)\}/g, (gap, name) => String(values[name] ?? gap));
  };
}

/**
 * Digits in groups, or a power of ten when they would not fit a line.
 * @param {string | number | bigint} count
 * @param {string} language
 */
export function formatCountIn(count, language) {
  const digits = String(count);
  if (digits.length <= 18) return BigInt(count).toLocaleString(language);
  const exponent = [...String(digits.length - 1)].map((digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)]).join('');
  return `${(Number(digits.slice(0, 4)) / 1000).toLocaleString(language)}×10${exponent}`;
}
