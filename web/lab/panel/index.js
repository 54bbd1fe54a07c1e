// The panel beside the board: the state of play above three tabs.

import { segmented } from '../../common/controls.js';
import { h } from '../../common/dom.js';
import { t } from '../../common/words.js';
import { boardSettings } from './board.js';
import { files } from './files.js';
import { sowing } from './sowing.js';
import { status } from './status.js';
import { study } from './study.js';

/** @import {Lab} from '../lab.js' */

/** @param {Lab} lab */
export function panel(lab) {
  const tabs = Object.entries({ board: [boardSettings(lab), sowing(lab)], study: study(lab), files: files(lab) });
  const pages = tabs.map(([, sections], index) => h('div', { class: 'lab-tab', hidden: index > 0 }, ...sections));
  const options = tabs.map(([name], value) => ({ value, label: t(`lab.tab-${name}`) }));
  const switcher = segmented(t('lab.tabs'), options, 0, (chosen) => {
    for (const [index, page] of pages.entries()) page.hidden = index !== chosen;
  });
  switcher.classList.add('lab-tabs');
  return h('aside', { class: 'lab-panel' }, status(lab), switcher, pages);
}
