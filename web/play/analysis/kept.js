// The tab's analyses, and which of them an address opens.

import { Busy, post, Unreachable } from '../../common/api.js';
import { toast } from '../../common/controls.js';
import { wholeNumber } from '../../common/link-reading.js';
import { RecentWork } from '../../common/recent-work.js';
import { loadWork, saveWork } from '../../common/store.js';
import { t } from '../../common/words.js';
import { Analysis } from './analysis.js';
import { lineOf } from './tree.js';

/** @import {Line, Study} from '../types.js' */
/** @typedef {{source: string, game: string, line: Line, path: number[], flipped: boolean}} Work */

const MOST_ANALYSES = 12;

/** @param {any} work */
const isWork = ({ source, game, line, path }) =>
  typeof source === 'string' && typeof game === 'string' && Array.isArray(line.moves) && path.every(Number.isInteger);

/** `source` is the text that was opened, and empty for the classic opening. @type {RecentWork<Work>} */
export const analyses = new RecentWork('play.analyses', ({ source }) => source, isWork, MOST_ANALYSES);

/** Each text has one analysis, so that opening a game again brings back the work on it.
 * @param {string} source @param {AbortSignal} signal */
async function load(source, signal) {
  const work = analyses.all().find((each) => each.source === source);
  const openAfresh = () => post('analysis/open', { text: source || undefined }, signal);
  /** Damaged work must not bar the way to the board for good. @param {Error} error */
  function startOver(error) {
    if (error instanceof Unreachable || error instanceof Busy || signal.aborted) throw error;
    toast(error);
    return openAfresh();
  }
  /** @type {Study} */
  const study = await (work
    ? post('analysis/open', { text: work.game, line: work.line }, signal).catch(startOver)
    : openAfresh());
  for (const note of study.notes) toast(note);
  const analysis = new Analysis(study, signal);
  analysis.flipped = work?.flipped === true;
  analysis.isComputerOn = loadWork('play.computer', false);
  analysis.visitPath(work?.path ?? []);
  return analysis;
}

/** @param {Analysis} analysis @param {URLSearchParams} query */
async function goWhereLinked(analysis, query) {
  const [moves, ply] = [query.get('moves'), query.get('ply')];
  if (query.has('side')) analysis.flipped = query.get('side') === 'black';
  if (moves === null && ply === null) return;
  analysis.visit(analysis.root);
  if (moves) {
    // A plus that is typed into an address arrives as a space.
    const question = { ...analysis.question, moves: moves.replaceAll(' ', '+').split(',') };
    analysis.playLine((await post('analysis/position', question, analysis.signal)).plies);
  }
  if (ply === null) return;
  const index = wholeNumber(ply);
  if (index === undefined) throw new Error(t('link.misread', { part: `ply=${ply}` }));
  analysis.goTo(index);
}

/** Opens the link's text, or else the latest analysis, and keeps every change from then on.
 * @param {URLSearchParams} query @param {AbortSignal} signal */
export async function openAnalysis(query, signal) {
  const source = query.get('p')?.trim() ?? analyses.all()[0]?.source ?? '';
  const analysis = await load(source, signal);
  await goWhereLinked(analysis, query).catch(toast);
  signal.throwIfAborted();
  // The tab has it now, and a reload must not go back to the link's move.
  history.replaceState(null, '', '#/play/analysis');
  let kept = '';
  analysis.watch(() => {
    const { game, root, path, flipped, revision, isComputerOn } = analysis;
    const state = String([revision, flipped, isComputerOn, path]);
    if (state === kept) return;
    kept = state;
    analyses.save({ source, game, line: lineOf(root), path, flipped });
    saveWork('play.computer', isComputerOn);
  });
  return analysis;
}
