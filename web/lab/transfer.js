// Positions in and out: paste, drop, copy, files and links.

import { copyText, download } from '../common/controls.js';
import { copyLinkTo, labLink, playLink } from '../common/links.js';
import { formatCount, t } from '../common/words.js';
import { isLettered } from './geometry.js';
import { takeStamp } from './tools.js';

/** @import {Lab} from './lab.js' */

/** What mail and chat programs can be relied on to carry, in characters. */
export const LONGEST_LINK = 8000;
/** No position with more counters is worth encoding to find that its link is too long. */
export const MOST_LINKED_COUNTERS = 1_000_000;

const EXTENSIONS = {
  rle: 'rle',
  notation: 'txt',
  plaintext: 'cells',
  life105: 'lif',
  life106: 'lif',
  macrocell: 'mc',
  png: 'png',
  svg: 'svg',
  gif: 'gif',
};

/** The selection last copied, which comes back as a stamp instead of replacing the position. */
let copiedPart = '';

/** @param {Lab} lab @param {string} format */
async function exportText(lab, format, area = lab.selection) {
  const answer = await lab.attempt('export', { format, area: area ?? undefined });
  return answer && new TextDecoder().decode(answer.file).trim();
}

/** The whole position, as a link carries it. @param {Lab} lab */
export function linkText(lab) {
  return exportText(lab, isLettered(lab.board) ? 'notation' : 'rle', null);
}

/** Copies the selection, or everything. @param {Lab} lab @param {string} format */
export async function copyAs(lab, format) {
  const text = await exportText(lab, format);
  if (!text) return false;
  copiedPart = lab.selection ? text : '';
  await copyText(text);
  return true;
}

/** @param {Lab} lab */
export function copySelection(lab) {
  return copyAs(lab, 'rle');
}

/** @param {Lab} lab @param {string} text */
function paste(lab, text) {
  const isPart = text.replaceAll('\r', '').trim() === copiedPart;
  return isPart ? takeStamp(lab, text) : lab.tryOpen(text);
}

/** @param {Lab} lab @param {keyof typeof EXTENSIONS} format @param {string} [style] */
export async function saveAs(lab, format, style) {
  const name = lab.header?.name
    ?.replace(/[^\p{L}\p{N}]+/gu, '-')
    .slice(0, 60)
    .replace(/^-|-$/g, '');
  const answer = await lab.attempt('export', { format, style, area: lab.selection ?? undefined });
  if (answer) download(`${name || 'lifeplus'}.${EXTENSIONS[format]}`, answer.file);
}

/** @param {Lab} lab */
export async function copyLink(lab) {
  const tooLong = new Error(t('lab.link-too-long', { limit: formatCount(LONGEST_LINK) }));
  const { white, black } = lab.header?.population ?? {};
  if (Number(white) + Number(black) > MOST_LINKED_COUNTERS) return lab.complain(tooLong);
  const text = await linkText(lab);
  if (!text) return;
  const link = new URL(labLink(text), location.href).href;
  return link.length > LONGEST_LINK ? lab.complain(tooLong) : copyLinkTo(link);
}

/** @param {Lab} lab */
export async function playFromHere(lab) {
  const text = await linkText(lab);
  if (text) location.hash = playLink(text);
}

/** Opens a link's position, then takes it out of the address so that a reload does not open it again.
 * @param {Lab} lab @param {URLSearchParams} query */
export async function followLink(lab, query) {
  const text = query.get('p');
  if (text === null) return;
  await lab.tryOpen(text);
  await lab.save();
  if (!lab.signal.aborted) history.replaceState(null, '', '#/lab');
}

/** @param {Lab} lab @param {HTMLElement} root @param {(target: EventTarget | null) => boolean} isTyping */
export function acceptPastesAndDrops(lab, root, isTyping) {
  const options = { signal: lab.signal };
  /** @param {ClipboardEvent | DragEvent} event @param {DataTransfer | null} data */
  function accept(event, data) {
    root.classList.remove('dropping');
    const [file, text] = [data?.files[0], data?.getData('text/plain')];
    if (!file && (isTyping(event.target) || !text?.trim())) return;
    event.preventDefault();
    if (file) lab.tryOpen(file);
    else if (text) paste(lab, text);
  }
  /** @param {DragEvent} event */
  function hover(event) {
    event.preventDefault();
    root.classList.toggle('dropping', event.type === 'dragover');
  }
  document.addEventListener('paste', (event) => accept(event, event.clipboardData), options);
  document.addEventListener('drop', (event) => accept(event, event.dataTransfer), options);
  document.addEventListener('dragover', hover, options);
  document.addEventListener('dragleave', hover, options);
}
