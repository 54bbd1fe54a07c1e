// How long a generation takes to show. The smaller the board, the more there is to see in each counter.

/** On boards of up to so many squares a side, a run slows down for each reflection. */
const CHESSBOARD_SIDE = 12;
const MILLISECONDS = { reflection: 900, chessboard: 450, framed: 180, near: 100, far: 40 };
/** A wider view than this is watched from afar. */
const NEAR_SIDE = 64;

/**
 * @param {import('./types.js').Scene} scene
 * @param {boolean} [isByHand] whether the reader asked for this one step
 */
export function paceOf({ frame, view }, isByHand = false) {
  const side = Math.max(view.width, view.height);
  if (!frame) return side <= NEAR_SIDE ? MILLISECONDS.near : MILLISECONDS.far;
  if (side > CHESSBOARD_SIDE && !isByHand) return MILLISECONDS.framed;
  return frame.reflections?.length ? MILLISECONDS.reflection : MILLISECONDS.chessboard;
}
