// Asking for a record or a position, to play on or to analyse.

import { post } from '../common/api.js';
import { toBase64 } from '../common/base64.js';
import { button, dialog } from '../common/controls.js';
import { h } from '../common/dom.js';
import { loadWork, saveWork } from '../common/store.js';
import { t } from '../common/words.js';
import { analysisLink } from './export.js';
import { enter } from './seats.js';

const LONGEST_RECORD = 1 << 20;

/** @type {Record<'open' | 'analyse', (text: string, signal: AbortSignal) => Promise<void>>} */
const USES = {
  open: async (text, signal) => enter(await post('games/import', { text }, signal)),
  async analyse(text, signal) {
    await post('analysis/open', { text }, signal);
    location.hash = analysisLink(text);
  },
};

/**
 * A mistake is shown beside the text, which stays to be corrected.
 * @param {(keyof typeof USES)[]} uses a chosen file is put to the first
 * @param {AbortSignal} signal
 * @param {HTMLElement} [footer]
 */
export function askForRecord(uses, signal, footer) {
  const text = h('textarea', { rows: 9, autofocus: true, spellcheck: 'false', 'aria-label': t('play.record') });
  text.value = loadWork('play.record', '');
  text.addEventListener('input', () => saveWork('play.record', text.value));
  const mistake = h('p', { class: 'play-sentence play-mistake', role: 'alert' });
  const chooser = h('input', { type: 'file', hidden: true });
  const explain = (/** @type {Error} */ error) => mistake.replaceChildren(error.message);
  const send = (/** @type {keyof typeof USES} */ use) =>
    USES[use](text.value, signal).then(() => saveWork('play.record', ''), explain);
  const read = async (/** @type {File} */ file) => {
    text.value = await post('analysis/text', { file: toBase64(await file.arrayBuffer()) }, signal);
    await send(uses[0]);
  };
  chooser.addEventListener('change', () => {
    const file = chooser.files?.[0];
    chooser.value = '';
    if (!file) return;
    if (file.size > LONGEST_RECORD) return mistake.replaceChildren(t('play.file-too-large'));
    read(file).catch(explain);
  });
  const buttons = uses.map((use, index) => button(t(`play.${use}`), () => send(use), { class: !index && 'primary' }));
  const chooseFile = button(t('play.choose-file'), () => chooser.click());
  dialog(
    t('play.import'),
    h('p', { class: 'muted' }, t(`play.import-hint.${uses[0]}`)),
    text,
    mistake,
    h('div', { class: 'row' }, buttons, chooseFile, chooser),
    footer,
  );
}
