// One analysis: its tree of moves, the position being looked at, and the edits that can be undone.

import { post } from '../../common/api.js';
import { toast } from '../../common/controls.js';
import { LatestRequest } from '../../common/latest-request.js';
import { t } from '../../common/words.js';
import { MARKS, placeOf, turnAt } from '../notation.js';
import {
  addBranch,
  copyOf,
  follow,
  lineFrom,
  lineOf,
  nestingOf,
  pathTo,
  promote,
  rankOf,
  remove,
  siblingsOf,
  treeOf,
} from './tree.js';

/** @import {Colour} from '../../common/board.js' */
/** @import {Outlook, Ply, Study} from '../types.js' */
/** @import {Branch} from './tree.js' */

const MOST_UNDONE = 50;

export class Analysis {
  flipped = false;
  isComputerOn = false;
  /** The computer's best move here. @type {string | null} */
  ringed = null;
  /** A position from one of the computer's lines, which the board shows for a moment. @type {Ply | null} */
  glimpse = null;
  /** The host's word on the current position, once it has come. @type {Outlook | null} */
  outlook = null;
  /** Grows with each change of the tree. */
  revision = 0;
  ownColour = null;
  proposed = null;
  clock = null;
  /** @type {{root: Branch, path: number[]}[]} */
  #earlier = [];
  /** The branch whose comment the latest edit changed. @type {Branch | null} */
  #commented = null;
  /** @type {(() => void)[]} */
  #watchers = [];
  #deepest;

  /** @param {Study} study @param {AbortSignal} signal */
  constructor({ game, rules, line, plies, deepest }, signal) {
    this.game = game;
    this.rules = rules;
    this.signal = signal;
    this.request = new LatestRequest(signal);
    this.root = treeOf(line, plies);
    this.current = this.root;
    this.#deepest = deepest;
  }

  get ply() {
    return this.glimpse ?? this.current.ply;
  }

  /** The current position as the host is asked about it. */
  get question() {
    return { fen: this.current.ply.fen, rules: this.rules };
  }

  /** The number of moves that lead to the current position. */
  get shown() {
    return pathTo(this.current).length - 1;
  }

  get last() {
    return this.shown + lineFrom(this.current).length - 1;
  }

  /** Which child to take at each step from the root. */
  get path() {
    return pathTo(this.current).slice(1).map(rankOf);
  }

  get toMove() {
    return this.ply.outcome ? null : turnAt(this.ply);
  }

  get offersPass() {
    return !this.current.ply.outcome;
  }

  get canMove() {
    return this.offersPass && !this.glimpse;
  }

  get options() {
    return (this.outlook?.options ?? []).map((ply) => ({ ...ply, at: placeOf(ply.move), cells: ply.frame.cells }));
  }

  /** The first move of the innermost variation that holds the current position. */
  get variation() {
    return pathTo(this.current).findLast(rankOf);
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** @param {Colour} colour */
  nameOf(colour) {
    return t(`colour.${colour}`);
  }

  /** @param {() => void} draw called after every change */
  watch(draw) {
    this.#watchers.push(draw);
  }

  changed() {
    if (!this.signal.aborted) for (const draw of this.#watchers) draw();
  }

  /** @param {Partial<Pick<Analysis, 'flipped' | 'isComputerOn' | 'glimpse' | 'outlook'>>} changes */
  set(changes) {
    Object.assign(this, changes);
    this.changed();
  }

  flip() {
    this.set({ flipped: !this.flipped });
  }

  /** @param {Branch} branch */
  visit(branch) {
    if (branch.ply.fen !== this.current.ply.fen || !this.outlook) {
      this.outlook = null;
      const question = { ...this.question, fen: branch.ply.fen };
      this.request.send('analysis/position', question, (outlook) => this.set({ outlook }));
    }
    this.current = branch;
    this.set({ glimpse: null });
  }

  /** @param {number[]} path followed as far as it leads */
  visitPath(path) {
    this.visit(path.reduce((branch, rank) => branch.children[rank] ?? branch, this.root));
  }

  /** Steps along the current line. @param {number} index */
  goTo(index) {
    const line = [...pathTo(this.current), ...lineFrom(this.current.children[0])];
    this.visit(line[Math.max(0, Math.min(index, line.length - 1))]);
  }

  /** Goes to a neighbouring variation, and tells whether there are any. @param {1 | -1} step */
  sidestep(step) {
    const fork = siblingsOf(this.current).length > 1 ? this.current : this.variation;
    const neighbour = fork && siblingsOf(fork)[rankOf(fork) + step];
    if (neighbour) this.visit(neighbour);
    return Boolean(fork);
  }

  /** The host says why a move is illegal, and plays one that is made before its options have come. @param {string} move */
  play(move) {
    const { current, question, signal } = this;
    const known = this.outlook?.options.find((ply) => ply.move === move);
    if (known) return this.playLine([known]);
    const playIfWanted = (/** @type {Outlook} */ { plies }) => current === this.current && this.playLine(plies);
    post('analysis/position', { ...question, moves: [move] }, signal).then(playIfWanted, toast);
  }

  /** Goes along these plies from the current position, adding those that the tree lacks. @param {Ply[]} plies */
  playLine(plies) {
    const known = follow(this.current, plies);
    const [fork, fresh] = [known.at(-1) ?? this.current, plies.slice(known.length)];
    if (fresh.length) this.#edit(() => fresh.reduce(addBranch, fork));
    else this.visit(fork);
  }

  promote() {
    const { variation } = this;
    if (variation) this.#edit(() => promote(variation));
  }

  makeMainLine() {
    this.#edit(() => {
      for (const branch of pathTo(this.current)) promote(branch);
    });
  }

  /** Deletes the current move and all that follows it. */
  remove() {
    const { current } = this;
    if (!current.parent) return;
    this.#edit(() => {
      remove(current);
      return current.parent;
    });
  }

  /** A move has one of the six marks at most. Others that a record gave it stay. @param {string} mark */
  toggleMark(mark) {
    const { current } = this;
    const others = current.marks.filter((each) => !MARKS.includes(each));
    this.#edit(() => {
      current.marks = current.marks.includes(mark) ? others : [mark, ...others];
    });
  }

  /** All that is typed at one move in a row is one edit. @param {'comment' | 'introduction'} field @param {string} text */
  write(field, text) {
    if (this.#commented !== this.current) this.#remember();
    this.#commented = this.current;
    this.current[field] = text;
    this.revision++;
    this.changed();
  }

  undo() {
    const earlier = this.#earlier.pop();
    if (!earlier) return;
    this.root = earlier.root;
    this.revision++;
    this.visitPath(earlier.path);
  }

  /** @returns {Promise<string>} */
  record() {
    return post('analysis/record', { game: this.game, line: lineOf(this.root) }, this.signal);
  }

  #remember() {
    this.#earlier = [...this.#earlier.slice(1 - MOST_UNDONE), { root: copyOf(this.root), path: this.path }];
    this.#commented = null;
  }

  /** @param {() => Branch | null | void} change may give the position to show afterwards */
  #edit(change) {
    this.#remember();
    const next = change() ?? this.current;
    this.revision++;
    if (nestingOf(this.root) <= this.#deepest) return this.visit(next);
    this.undo();
    toast(new Error(t('play.too-deep', { limit: this.#deepest })));
  }
}
