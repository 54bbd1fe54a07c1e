// The engine that all the elements of a page share.

import { Engine, renewed } from './engine.js';

export { SITE } from './programs.js';

const shared = renewed(() => new Engine('lean'));

/**
 * @param {string} path
 * @param {string} language
 * @returns {import('../../web/common/host.js').Socket}
 */
export function connectShared(path, language) {
  return shared().connect(path, language);
}
