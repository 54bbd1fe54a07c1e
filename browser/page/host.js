// The page's host on the static site, in the place of web/common/host.js: the same application, in Workers.
//
// A Worker hears nothing while it computes, and the only sure way to stop it is to end it. So work that can be long
// gets a Worker of its own, and holds up nothing else.

import { Engine, renewed } from './engine.js';
import { reportFailure } from './failures.js';
import { gameKeeper, withGame } from './games.js';
import { loadProgram } from './programs.js';

/** @typedef {typeof import('../../web/common/host.js')} Host */

/** @type {Host['HOST']} */
export const HOST = 'site';

const ADVICE = /^(games\/[^/]+\/(hint|review)|analysis\/lines)$/;
const ORNAMENT = 'ornament';
const FILE = /^\w+\/file$/;
const GAMES = /^games(\/|$)/;

/** @param {import('./programs.js').Edition} edition */
const newEngine = (edition) => new Engine(edition, { failed: reportFailure });
const quickWork = renewed(() => newEngine('lean'));
const studio = renewed(() => newEngine('full'));

/** @param {string} path */
function sharedEngine(path) {
  if (GAMES.test(path)) return withGame(gameKeeper(), path);
  return path === ORNAMENT ? studio() : quickWork();
}

/** @type {Host['start']} */
export async function start() {
  await loadProgram('lean');
}

/** @type {Host['request']} */
export function request(path, body, language, signal) {
  const isFile = FILE.test(path);
  if (!isFile && !ADVICE.test(path)) return sharedEngine(path).request(path, body, language, signal);
  const own = isFile ? newEngine('full') : withGame(newEngine('lean'), path);
  return own.request(path, body, language, signal).finally(() => own.stop());
}

/** @type {Host['connect']} */
export function connect(path, language, { extras = false } = {}) {
  if (path !== 'lab' && path !== 'discovery') return sharedEngine(path).connect(path, language);
  const engine = newEngine(extras || path === 'discovery' ? 'full' : 'lean');
  const socket = engine.connect(path, language);
  socket.addEventListener('close', () => engine.stop());
  return socket;
}

/** @type {Host['readWords']} */
export async function readWords(folder, language) {
  return (await import(`../../web/${folder}/${language}.json`)).default;
}

/** The site has all its styles in one sheet. @type {Host['loadStyle']} */
export async function loadStyle() {}
