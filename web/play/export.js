// Taking a game elsewhere: its record, its position, and links to it.

import { get } from '../common/api.js';
import { button, copyText, dialog, download, field } from '../common/controls.js';
import { h } from '../common/dom.js';
import { downloadDrawn } from '../common/files.js';
import { copyLinkTo } from '../common/links.js';
import { t } from '../common/words.js';

/** @import {Game} from './game.js' */
/** @typedef {{moves?: string[], ply?: number, flipped?: boolean}} Spot a line from the start, and how far along it */

/** @param {string} text a record, a FEN or a pattern; nothing is the classic opening @param {Spot} [spot] */
export function analysisLink(text, { moves = [], ply, flipped } = {}) {
  const query = new URLSearchParams({ v: '1', p: text });
  if (moves.length) query.set('moves', moves.join());
  if (ply !== undefined) query.set('ply', String(ply));
  if (flipped) query.set('side', 'black');
  return `#/play/analysis?${query}`;
}

/** @param {Game} game @returns {Promise<string>} */
export const recordOf = async ({ view, signal }) => (await get(`games/${view.id}/record`, signal)).text;

/** Opens a game on the analysis board after `ply` moves.
 * @param {Game} game @param {number} ply @param {string[]} [tried] moves to add from there @param {number} [count] of them to make */
export async function analyse(game, ply, tried = [], count = 0) {
  const moves = game.view.plies.slice(1, ply + 1).flatMap(({ move }) => move ?? []);
  const spot = { moves: [...moves, ...tried], ply: ply + count, flipped: game.flipped };
  location.hash = analysisLink(await recordOf(game), spot);
}

/** @param {{name: string, text: string, fen: string, link: string}} exported */
export function showRecord({ name, text, fen, link }) {
  /** @param {string} format */
  const drawn = (format) =>
    button(t(`play.as-${format}`), () => downloadDrawn(`lifeplus-${name}.${format}`, 'game', { record: text, format }));
  const saving = [
    button(t('play.download'), () => download(`lifeplus-${name}.pgn`, text), { class: 'primary' }),
    ...['html', 'pdf', 'gif'].map(drawn),
  ];
  const copying = [
    button(t('play.copy'), () => copyText(text)),
    button(t('play.copy-fen'), () => copyText(fen)),
    button(t('play.copy-link'), () => copyLinkTo(link)),
  ];
  const record = field(t('play.record'), h('textarea', { readonly: true, rows: 11 }, text));
  const position = field(t('play.fen'), h('input', { readonly: true, value: fen }));
  const rows = [saving, copying].map((buttons) => h('div', { class: 'row' }, buttons));
  dialog(t('play.export'), h('div', { class: 'stack' }, record, position, rows));
}
