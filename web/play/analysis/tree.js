// A tree of moves, and its other form: a record's line, in which each move lists the variations that could replace it.

/** @import {Line, Ply} from '../types.js' */
/**
 * A position and what is said about the move that made it. The root's comment comes before the first move.
 * @typedef {object} Branch
 * @property {Ply} ply
 * @property {Branch | null} parent
 * @property {Branch[]} children the main continuation first
 * @property {string[]} marks
 * @property {string} comment
 * @property {string} introduction what is said before a variation's first move
 */

/** @param {Branch | null} parent @param {Ply} ply */
export function addBranch(parent, ply) {
  /** @type {Branch} */
  const branch = { ply, parent, children: [], marks: [], comment: '', introduction: '' };
  parent?.children.push(branch);
  return branch;
}

/** @param {Line} line @param {Ply[]} plies the start's, and each move's in the order in which a record writes them */
export function treeOf(line, plies) {
  let index = 0;
  /** @param {Branch} parent @param {Line} line */
  function grow(parent, { introduction = '', moves }) {
    for (const [place, { marks = [], comment = '', variations = [] }] of moves.entries()) {
      const notes = { marks, comment, introduction: place ? '' : introduction };
      const branch = Object.assign(addBranch(parent, plies[++index]), notes);
      for (const variation of variations) grow(parent, variation);
      parent = branch;
    }
  }
  const root = Object.assign(addBranch(null, plies[0]), { comment: line.introduction ?? '' });
  grow(root, { moves: line.moves });
  return root;
}

/** A branch and its main continuation. @param {Branch | undefined} first */
export function lineFrom(first) {
  const branches = [];
  for (let branch = first; branch; branch = branch.children[0]) branches.push(branch);
  return branches;
}

/** From the root to a branch. @param {Branch} last */
export function pathTo(last) {
  const branches = [last];
  for (let branch = last.parent; branch; branch = branch.parent) branches.push(branch);
  return branches.reverse();
}

/** @param {Branch} branch */
export const siblingsOf = (branch) => branch.parent?.children ?? [branch];

/** Its place among its siblings; above 0 it begins a variation. @param {Branch} branch */
export const rankOf = (branch) => siblingsOf(branch).indexOf(branch);

/** The alternatives that are written after a move. @param {Branch} branch */
export const variationsOf = (branch) => (rankOf(branch) ? [] : siblingsOf(branch).slice(1));

/** @param {Branch} root */
export function lineOf(root) {
  /** @type {(first: Branch | undefined, introduction: string) => Line} */
  const write = (first, introduction) => ({
    introduction: introduction || undefined,
    moves: lineFrom(first).map((branch) => {
      const variations = variationsOf(branch).map((other) => write(other, other.introduction));
      return {
        played: branch.ply.move ?? '',
        marks: branch.marks.length ? branch.marks : undefined,
        comment: branch.comment || undefined,
        variations: variations.length ? variations : undefined,
      };
    }),
  });
  return write(root.children[0], root.comment);
}

/** How many variations lie one inside another at most. @param {Branch} branch @returns {number} */
export const nestingOf = (branch) =>
  branch.children.reduce((most, child, rank) => Math.max(most, nestingOf(child) + Math.sign(rank)), 0);

/** @param {Branch} branch @param {Branch | null} [parent] @returns {Branch} */
export function copyOf(branch, parent = null) {
  const copy = { ...branch, parent };
  copy.children = branch.children.map((child) => copyOf(child, copy));
  return copy;
}

/** Only a variation has an introduction, so a new main move's joins the comment before it. @param {Branch} parent */
function settle(parent) {
  const [main] = parent.children;
  if (!main?.introduction) return;
  parent.comment = `${parent.comment} ${main.introduction}`.trim();
  main.introduction = '';
}

/** Makes a variation's first move the main one of its position. @param {Branch} branch */
export function promote(branch) {
  const siblings = siblingsOf(branch);
  siblings.unshift(...siblings.splice(rankOf(branch), 1));
  if (branch.parent) settle(branch.parent);
}

/** @param {Branch} branch */
export function remove(branch) {
  siblingsOf(branch).splice(rankOf(branch), 1);
  if (branch.parent) settle(branch.parent);
}

/**
 * The branches that already hold these plies, as far as they go. A record may give one move twice, so all are tried.
 * @param {Branch} from @param {Ply[]} plies @returns {Branch[]}
 */
export function follow(from, plies, index = 0) {
  return from.children
    .filter(({ ply }) => ply.move === plies[index]?.move)
    .map((child) => [child, ...follow(child, plies, index + 1)])
    .reduce((longest, found) => (found.length > longest.length ? found : longest), []);
}
