// The computer's opinion of the current position: White's chances, and the best lines.

import { post } from '../../common/api.js';
import { failure } from '../../common/controls.js';
import { h } from '../../common/dom.js';
import { pause } from '../../common/pause.js';
import { t } from '../../common/words.js';
import { lineOfPlay } from '../line.js';
import { chancesText } from '../notation.js';

/** @import {Opinion} from '../types.js' */
/** @import {Analysis} from './analysis.js' */

/** A position that is only stepped through starts no search. */
const SETTLING_MILLISECONDS = 120;
const MOST_OPINIONS = 200;

/** @param {Analysis} analysis */
export function computer(analysis) {
  /** The deepest so far for each FEN. @type {Map<string, Opinion & {effort: number}>} */
  const opinions = new Map();
  /** The FEN being searched, or null while the computer is off. @type {string | null | undefined} */
  let subject;
  let search = new AbortController();
  /** @type {Opinion | undefined} */
  let drawn;

  const toggle = h('input', {
    type: 'checkbox',
    role: 'switch',
    onchange: ({ target }) => analysis.set({ isComputerOn: target.checked, glimpse: null }),
  });
  const [chances, depth] = [h('b', { class: 'play-chances' }), h('small', { class: 'muted' })];
  const lines = h('div', { class: 'play-lines' });
  const header = h('div', { class: 'row' }, h('label', {}, toggle, t('play.opponent.computer')), depth, chances);
  const panel = h('section', { class: 'play-computer', 'aria-label': t('play.lines') }, header, lines);
  const share = h('div');
  const gauge = h('div', { class: 'play-gauge', 'aria-hidden': 'true' }, share);

  /** @param {string} fen @param {AbortSignal} signal */
  async function deepen(fen, signal) {
    await pause(SETTLING_MILLISECONDS);
    while (!signal.aborted && !opinions.get(fen)?.is_final) {
      const effort = (opinions.get(fen)?.effort ?? -1) + 1;
      const opinion = await post('analysis/lines', { fen, rules: analysis.rules, effort }, signal);
      if (opinions.size >= MOST_OPINIONS) opinions.clear();
      opinions.set(fen, { ...opinion, effort });
      analysis.changed();
    }
  }

  function restart() {
    search.abort();
    search = new AbortController();
    const { signal } = search;
    drawn = undefined;
    lines.replaceChildren();
    if (!subject) return;
    deepen(subject, signal).catch((error) => signal.aborted || lines.replaceChildren(failure(error, restart)));
  }

  /** @param {Opinion} opinion */
  function drawLines(opinion) {
    const rows = opinion.lines.map(({ white_chances, plies }) =>
      h(
        'div',
        {},
        h('b', { class: white_chances < 0.5 ? 'black' : 'white' }, chancesText(white_chances)),
        lineOfPlay(analysis.current.ply, plies, {
          onGlimpse: (glimpse) => analysis.set({ glimpse }),
          onChoose: (count) => analysis.playLine(plies.slice(0, count)),
        }),
      ),
    );
    lines.replaceChildren(...rows);
    drawn = opinion;
  }

  analysis.signal.addEventListener('abort', () => search.abort());
  analysis.watch(() => {
    const { fen, outcome } = analysis.current.ply;
    const wanted = analysis.isComputerOn && !outcome ? fen : null;
    if (wanted !== subject) {
      subject = wanted;
      restart();
    }
    const latest = subject ? opinions.get(subject) : undefined;
    // A line holds still while one of its moves is being looked at.
    if (latest && latest !== drawn && !analysis.glimpse) drawLines(latest);
    const best = drawn?.lines[0];
    toggle.checked = analysis.isComputerOn;
    lines.hidden = gauge.hidden = !subject;
    panel.classList.toggle('thinking', Boolean(subject) && !latest?.is_final);
    chances.textContent = best ? chancesText(best.white_chances) : '';
    chances.title = t('play.white-chances');
    depth.textContent = drawn ? t('play.depth', { depth: drawn.depth }) : '';
    gauge.classList.toggle('flipped', analysis.flipped);
    gauge.classList.toggle('waiting', !best || Boolean(analysis.glimpse));
    if (best) share.style.height = `${100 * best.white_chances}%`;
    const ringed = (!analysis.glimpse && best?.plies[0].move) || null;
    if (ringed === analysis.ringed) return;
    analysis.ringed = ringed;
    analysis.changed();
  });
  return { panel, gauge };
}
