// The Lab: puts the board, the bars and the panel together.

import { h } from '../common/dom.js';
import { tidied } from '../common/link-reading.js';
import { t } from '../common/words.js';
import { stage } from './canvas/stage.js';
import { acceptPastesAndDrops } from './clipboard.js';
import { squareName } from './geometry.js';
import { isTyping, listenToKeys } from './keys.js';
import { Lab } from './lab.js';
import { panel } from './panel/index.js';
import { counts } from './panel/status.js';
import { setText, speech } from './speech.js';
import { mountStudio } from './studio/index.js';
import { toolbar } from './toolbar.js';
import { followLink } from './transfer.js';
import { transport } from './transport.js';

/** @param {HTMLElement} root @param {import('../app.js').Route} route @param {AbortSignal} signal */
export async function mount(root, { path, query }, signal) {
  if (tidied(path[0] ?? '') === 'ornaments') return mountStudio(root, query, signal);
  const lab = new Lab(signal);
  const canvas = stage(lab);
  const offline = h('p', { class: 'lab-offline lab-sentence', role: 'status' });
  const place = h('span', { class: 'lab-place', 'aria-hidden': 'true' });
  root.append(
    h('h1', { class: 'unseen' }, t('section.lab')),
    h('div', { class: 'lab-stage', 'data-drop': t('lab.drop') }, canvas, place, offline),
    toolbar(lab),
    transport(lab),
    counts(lab),
    panel(lab),
    speech(lab),
  );
  lab.watch(() => {
    const square = lab.cursor ?? lab.hover;
    const { selection } = lab;
    setText(
      place,
      [square && squareName(lab.board, square), selection && `${selection.width}×${selection.height}`]
        .filter(Boolean)
        .join(' · '),
    );
    setText(offline, lab.trouble);
    root.dataset.saved = String(lab.saved);
  });
  // After a click on a button, Enter and Space must go on working the board, not press the button again.
  root.addEventListener(
    'click',
    ({ detail, target }) => {
      if (detail > 0 && target instanceof Element && target.closest('button')) canvas.focus({ preventScroll: true });
    },
    { capture: true },
  );
  listenToKeys(lab, canvas);
  acceptPastesAndDrops(lab, root, isTyping);
  await lab.start();
  if (!signal.aborted) await followLink(lab, query);
}
