// Opening, copying, sharing and saving.

import { button, dialog, field } from '../../common/controls.js';
import { h } from '../../common/dom.js';
import { formatCount, t } from '../../common/words.js';
import { offerSnippet } from '../embed.js';
import { isLettered } from '../geometry.js';
import { copyAs, copyLink, LONGEST_LINK, playFromHere, saveAs } from '../transfer.js';
import { choice, section, working } from './parts.js';

/** @import {Lab} from '../lab.js' */

const GAME_SIDE = 8;
const FORMAT_NAMES = {
  rle: 'RLE',
  macrocell: 'Macrocell',
  plaintext: 'Plaintext',
  life105: 'Life 1.05',
  life106: 'Life 1.06',
};

/** @param {Lab} lab */
export function files(lab) {
  const chooser = h('input', { type: 'file', hidden: true });
  chooser.addEventListener('change', async () => {
    if (chooser.files?.[0]) await lab.tryOpen(chooser.files[0]);
    chooser.value = '';
  });
  const style = choice('lab.style', ['auto', 'board', 'cells', 'ornament']);
  const progress = working(lab);
  progress.hidden = true;

  /** @param {string} label @param {string} format */
  const saver = (label, format, picture = false) =>
    button(label, async () => {
      progress.hidden = false;
      await saveAs(lab, /** @type {'rle'} */ (format), picture && style.value !== 'auto' ? style.value : undefined);
      progress.hidden = true;
    });
  const copyNotation = button(t('lab.copy-notation'), () => copyAs(lab, 'notation'));
  const saveNotation = saver(t('lab.notation'), 'notation');
  const onlySelection = h('p', { class: 'muted' }, t('lab.only-selection'));
  const play = button(t('lab.play-from-here'), () => playFromHere(lab));
  lab.watch(() => {
    const bounds = lab.header?.bounds;
    play.disabled = !bounds || Math.max(Number(bounds.width), Number(bounds.height)) > GAME_SIDE;
    copyNotation.disabled = saveNotation.disabled = !isLettered(lab.board);
    onlySelection.hidden = !lab.selection;
  });

  const formats = Object.entries(FORMAT_NAMES).map(([format, name]) => saver(name, format));
  const pictures = ['png', 'svg', 'gif'].map((format) => saver(format.toUpperCase(), format, true));
  const link = button(t('lab.copy-link'), () => copyLink(lab), {
    title: t('lab.link-limit', { limit: formatCount(LONGEST_LINK) }),
  });
  return [
    section(
      t('lab.opening'),
      h(
        'div',
        { class: 'lab-pair' },
        button(t('lab.open-file'), () => chooser.click()),
        button(t('lab.open-text'), () => askForText(lab)),
      ),
      h('p', { class: 'muted' }, t('lab.open-hint')),
      chooser,
    ),
    section(
      t('lab.copying'),
      h(
        'div',
        { class: 'lab-chips' },
        link,
        copyNotation,
        button(t('lab.copy-rle'), () => copyAs(lab, 'rle')),
        button(t('lab.embed'), () => offerSnippet(lab)),
        play,
      ),
    ),
    section(
      t('lab.saving'),
      onlySelection,
      h('div', { class: 'lab-chips' }, saveNotation, formats),
      h('div', { class: 'lab-pictures' }, field(t('lab.style'), style), pictures),
      progress,
    ),
  ];
}

/** A mistake is shown beside the text, which stays to be corrected. @param {Lab} lab */
function askForText(lab) {
  const text = h('textarea', {
    rows: 7,
    autofocus: true,
    spellcheck: 'false',
    'aria-label': t('lab.text-hint'),
    placeholder: 'white: g4 h4; black: d3',
  });
  const mistake = h('p', { class: 'lab-sentence lab-mistake', role: 'alert' });
  const open = () =>
    lab.open(text.value).then(
      () => box.close(),
      (error) => mistake.replaceChildren(error.message),
    );
  const box = dialog(
    t('lab.opening'),
    h('p', { class: 'muted' }, t('lab.text-hint')),
    text,
    mistake,
    button(t('lab.opening'), open, { class: 'primary' }),
  );
}
