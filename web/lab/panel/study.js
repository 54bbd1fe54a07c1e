// Identify, and the study of colourings.

import { button } from '../../common/controls.js';
import { h } from '../../common/dom.js';
import { formatCount, t } from '../../common/words.js';
import { colouringsReport } from './colourings.js';
import { section, working } from './parts.js';

/** @import {Lab} from '../lab.js' */
/** @import {Identity} from '../types.js' */

const MOST_OBJECTS_LISTED = 60;

/** A button that asks a long question, and the place for its answer.
 * @param {Lab} lab @param {'identify' | 'colourings'} type @param {(answer: any, outdated: boolean) => Node[]} report */
function question(lab, type, report) {
  const hint = h('p', { class: 'muted' }, t(`lab.${type}-hint`));
  const place = h('div', { id: `lab-${type}`, class: 'lab-answer', 'aria-live': 'polite' }, hint);
  const ask = button(t(`lab.${type}`), async () => {
    const { edits } = lab;
    ask.disabled = true;
    place.replaceChildren(working(lab));
    try {
      const answer = await lab.ask(type, { area: (type === 'colourings' && lab.selection) || undefined });
      place.replaceChildren(...report(answer, edits !== lab.edits));
    } catch (error) {
      place.replaceChildren(h('p', { class: 'lab-sentence' }, /** @type {Error} */ (error).message));
    }
    ask.disabled = false;
  });
  return { element: section(t(`lab.${type}-title`), ask, place), forget: () => place.replaceChildren(hint) };
}

/** @param {Lab} lab */
export function study(lab) {
  let shown = false;
  const identify = question(lab, 'identify', (identity, outdated) => {
    if (outdated) return [h('p', { class: 'muted' }, t('lab.outdated'))];
    shown = true;
    lab.set({ identity });
    return identityReport(lab, identity);
  });
  lab.watch(() => {
    if (shown && !lab.identity) identify.forget();
    shown = lab.identity !== null;
  });
  return [identify.element, question(lab, 'colourings', (answer) => colouringsReport(lab, answer.study)).element];
}

/** @param {Lab} lab @param {Identity} identity */
function identityReport(lab, identity) {
  const zones = /** @type {const} */ (['pulsation', 'absorption'])
    .filter((zone) => identity[`${zone}_zone`]?.length)
    .map((zone) => h('span', { class: `lab-zone ${zone}` }, t(`lab.zone-${zone}`)));
  const { generation } = identity;
  const goThere = () => lab.travel('seek', { generation });
  const isLater = identity.objects.length > 0 && generation !== lab.header?.generation;
  const objects = identity.objects.slice(0, MOST_OBJECTS_LISTED).map(({ name, line, area }) => {
    const point = () => lab.set({ highlight: area });
    const leave = () => lab.set({ highlight: null });
    const reveal = async () => (await goThere()) && area && lab.viewport.reveal([area.x, area.y]);
    return button([name && h('strong', {}, name), h('span', { class: 'muted' }, line)], reveal, {
      onpointerenter: point,
      onfocus: point,
      onpointerleave: leave,
      onblur: leave,
    });
  });
  const more = identity.objects.length - objects.length;
  return [
    ...identity.lines.map((line) => h('p', {}, line)),
    h('div', { class: 'row muted' }, zones),
    ...(isLater ? [button(t('lab.show-objects', { generation: formatCount(generation) }), goThere)] : []),
    h('div', { class: 'lab-objects' }, objects, more > 0 && h('p', { class: 'muted' }, t('lab.more', { count: more }))),
  ];
}
