// Sowing at random, and painting what stands.

import { button, chip, field } from '../../common/controls.js';
import { h } from '../../common/dom.js';
import { wholeNumber } from '../../common/link-reading.js';
import { t } from '../../common/words.js';
import { change } from '../selection.js';
import { freshSeed } from '../serial.js';
import { keep, keptField, recall } from '../settings.js';
import { setText } from '../speech.js';
import { choice, percent, section } from './parts.js';

/** @import {Lab} from '../lab.js' */

const SYMMETRIES = ['none', 'mirror', 'double-mirror', 'half-turn', 'quarter-turn', 'full'];
const PAINTINGS = ['random', 'halves', 'parts', 'white', 'black'];

/** @param {Lab} lab */
export function sowing(lab) {
  const density = h('input', { type: 'range', min: 1, max: 100, value: 38, 'aria-label': t('lab.density') });
  keptField('density', density);
  const share = h('span');
  const showShare = () => setText(share, percent(density.valueAsNumber / 100));
  density.addEventListener('input', showShare);
  showShare();
  const symmetry = keptField('symmetry', choice('lab.symmetry', SYMMETRIES));
  const colours = keptField('colours', choice('lab.colours', ['both', 'white', 'black']));
  const seed = keptField('seed', h('input', { inputmode: 'numeric', placeholder: t('lab.seed-any') }));
  const sown = h('p', { id: 'lab-seed', class: 'muted' });
  /** The last sowing, of which that line speaks while it is on the timeline. @type {{seed?: number, origin?: number}} */
  let last = recall('sown', {});
  keep('sown', () => last, lab.signal);

  async function sow() {
    const typed = seed.value.trim();
    const number = typed ? wholeNumber(typed) : freshSeed();
    if (number === undefined) return lab.complain(new Error(t('lab.seed-bad')));
    const answer = await lab.edit('sow', {
      density: density.valueAsNumber / 100,
      symmetry: symmetry.value,
      colours: colours.value,
      area: lab.selection,
      seed: number,
    });
    if (!answer) return;
    last = { seed: answer.seed, origin: answer.present.origin };
    lab.repaint();
    if (!lab.selection) lab.viewport.fit();
  }

  const start = button('', sow, { class: 'primary' });
  lab.watch(() => {
    setText(start, t(lab.selection ? 'lab.sow-selection' : 'lab.sow'));
    const isShown = lab.header?.origins.some((origin) => origin === last.origin);
    setText(sown, isShown ? t('lab.sown', { seed: String(last.seed) }) : '');
  });
  const paintings = PAINTINGS.map((paint) => {
    const label = t(`lab.paint-${paint}`);
    const isColour = paint === 'white' || paint === 'black';
    return button(isColour ? chip(paint) : label, () => change(lab, { paint }), { title: label, 'aria-label': label });
  });

  return [
    section(
      t('lab.sowing'),
      h('div', { class: 'lab-density' }, h('span', { class: 'muted' }, t('lab.density')), density, share),
      h(
        'div',
        { class: 'lab-pair' },
        field(t('lab.symmetry'), symmetry),
        field(t('lab.colours'), colours),
        field(t('lab.seed'), seed),
        start,
      ),
      sown,
      h('a', { class: 'button', href: '#/lab/ornaments' }, t('studio.enter')),
    ),
    section(t('lab.painting'), h('div', { class: 'lab-chips lab-paintings' }, paintings)),
  ];
}
