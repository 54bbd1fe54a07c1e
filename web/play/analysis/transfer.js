// Bringing a game to the analysis board, and taking the work elsewhere.

import { button } from '../../common/controls.js';
import { h } from '../../common/dom.js';
import { labLink } from '../../common/links.js';
import { t } from '../../common/words.js';
import { choosePosition } from '../choices.js';
import { analysisLink, showRecord } from '../export.js';
import { askForRecord } from '../import.js';
import { moveText } from '../notation.js';
import { analyses } from './kept.js';
import { pathTo } from './tree.js';

/** @import {Analysis} from './analysis.js' */

const MOVES_IN_A_TITLE = 6;

/** Links to the classic opening and to the tab's other analyses. */
function others() {
  const earlier = analyses.all().filter(({ source }, index) => source && index > 0);
  const links = earlier.map(({ source, line: { moves } }) => {
    const first = moves.slice(0, MOVES_IN_A_TITLE).map(({ played }) => moveText(played));
    const more = moves.length > MOVES_IN_A_TITLE ? ' …' : '';
    return h('a', { href: analysisLink(source) }, first.join(' ') + more || source);
  });
  return h(
    'div',
    { class: 'play-others' },
    h('a', { href: analysisLink('') }, t('play.classic-start')),
    links.length > 0 && h('small', { class: 'muted' }, t('play.earlier')),
    links,
  );
}

/** @param {Analysis} analysis */
export function transfer(analysis) {
  async function exportRecord() {
    const { current, flipped } = analysis;
    const moves = pathTo(current).flatMap(({ ply }) => ply.move ?? []);
    const text = await analysis.record();
    const link = analysisLink(text, { moves, flipped });
    showRecord({ name: 'analysis', text, fen: current.ply.fen, link });
  }
  const playOn = button(t('play.from-here'), () => {
    choosePosition(analysis.current.ply, analysis.rules);
    location.hash = '#/play';
  });
  const toLab = button(t('play.to-lab'), () => location.assign(labLink(analysis.outlook?.pattern ?? '')), {
    title: t('shell.openInLab'),
  });
  analysis.watch(() => {
    playOn.disabled = !analysis.offersPass;
    toLab.disabled = !analysis.outlook;
  });
  return h(
    'div',
    { class: 'play-actions' },
    button(t('play.open-other'), () => askForRecord(['analyse'], analysis.signal, others())),
    button(t('play.export'), exportRecord),
    toLab,
    playOn,
  );
}
