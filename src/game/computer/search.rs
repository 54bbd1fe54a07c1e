//! Iterative principal-variation search.

use super::evaluation::{Evaluation, INFINITY, WIN, final_score};
use super::limits::{Budget, DEEPEST};
use super::ranking::{Rank, Ranking, Scored};
use super::successors::{Node, Slot, populations};
use super::table::{Entry, Table, key_of};
use crate::game::Rules;
use crate::simd::Backend;

/// A move loses a ply of depth for each such stretch that its first score lies behind the best one's.
const GAP_PER_PLY: i32 = 250;
/// The most plies that a move loses for its score, and for its place in the order.
const MOST_REDUCTION: u32 = 3;

pub(super) struct Search<'a> {
    pub backend: Backend,
    pub rules: Rules,
    pub evaluation: &'a Evaluation,
    pub table: &'a mut Table,
    /// One for each ply reached so far.
    pub rankings: &'a mut Vec<Ranking>,
    pub budget: Budget,
    /// The last best move at each ply, which is often best in the next position too.
    pub killers: [Slot; DEEPEST as usize],
}

impl Search<'_> {
    /// The moves with distinct successors, best first at a glance.
    pub fn root_moves(&mut self, root: &Node) -> Vec<Scored> {
        self.rank(root, 0, INFINITY);
        self.rankings[0].sort_and_merge(root);
        let mut moves = self.rankings[0].moves().to_vec();
        moves.sort_unstable_by(|a, b| b.cmp(a));
        moves
    }

    /// Deepens until the budget is spent or the result is proven. Gives the best of `moves`, and the depth finished.
    pub fn deepen(&mut self, root: &Node, mut moves: Vec<Scored>) -> (Scored, u32) {
        let (mut best, top) = (moves[0], moves[0].score());
        let deepest = self.budget.depth.min(exhaustive_depth(root));
        for depth in 2..=deepest {
            if best.score().abs() >= WIN {
                return (best, depth - 1);
            }
            let mut alpha = -INFINITY;
            for index in 0..moves.len() {
                // A ply less is taken off at the root, where an overlooked move costs most.
                let reduction = reduction(index, top - moves[index].score()).saturating_sub(1);
                let Some(score) = self.try_move(root, moves[index], 0, depth, reduction, (alpha, INFINITY)) else {
                    return (best, depth - 1);
                };
                if score > alpha {
                    (alpha, best) = (score, Scored::new(score, moves[index].slot()));
                    moves[..=index].rotate_right(1);
                }
            }
        }
        (best, deepest.max(1))
    }

    pub fn rank(&mut self, node: &Node, ply: usize, enough: i32) -> Scored {
        if self.rankings.len() <= ply {
            self.rankings.resize_with(ply + 1, Ranking::default);
        }
        let (phase, likely) = (self.evaluation.phase(node.plies_left - 1), self.killers[ply]);
        self.backend.run(Rank { node, rules: self.rules, phase, likely, enough, ranking: &mut self.rankings[ply] })
    }

    /// The score of an unfinished position, or a bound on it outside the window. `None` if the budget ran out.
    fn search(&mut self, node: &Node, ply: usize, depth: u32, (mut alpha, beta): (i32, i32)) -> Option<i32> {
        self.budget.spend()?;
        if depth == 1 || node.plies_left == 1 {
            let best = self.rank(node, ply, beta);
            self.killers[ply] = best.slot();
            return Some(best.score());
        }
        let key = key_of(node);
        let known = self.table.get(key);
        if let Some(entry) = known.filter(|entry| u32::from(entry.depth) >= depth) {
            let (at_least, at_most) = (i32::from(entry.at_least), i32::from(entry.at_most));
            if at_least >= beta || at_least == at_most {
                return Some(at_least);
            } else if at_most <= alpha {
                return Some(at_most);
            }
        }

        let top = self.rank(node, ply, INFINITY);
        let moves = self.rankings[ply].moves();
        let first = known.filter(|_| top.score() < WIN).map_or(top.slot(), |entry| entry.best.into());
        moves.swap(0, moves.iter().position(|scored| scored.slot() == first).unwrap_or(0));

        let (floor, mut best, mut index) = (alpha, Scored::WORST, 0);
        while let Some(&next) = self.rankings[ply].moves().get(index) {
            let reduction = reduction(index, top.score() - next.score());
            let score = self.try_move(node, next, ply, depth, reduction, (alpha, beta))?;
            if score > best.score() {
                // Among moves that all fail, the bounds say little about which is best.
                best = Scored::new(score, if score > floor { next.slot() } else { first });
                alpha = alpha.max(score);
            }
            if alpha >= beta {
                break;
            }
            // The first move usually settles the matter, and then nothing need be sorted.
            if index == 0 {
                self.rankings[ply].sort_and_merge(node);
            }
            index += 1;
        }
        let score = best.score();
        let at_least = if score > floor { score } else { -INFINITY } as i16;
        let at_most = if score < beta { score } else { INFINITY } as i16;
        self.table.put(key, Entry { at_least, at_most, depth: depth as u8, best: best.slot() as u8 });
        Some(score)
    }

    /// Searches a move cheaply first, and in full only if it may beat `alpha`.
    pub fn try_move(
        &mut self,
        node: &Node,
        tried: Scored,
        ply: usize,
        depth: u32,
        reduction: u32,
        (alpha, beta): (i32, i32),
    ) -> Option<i32> {
        let (full, reduced) = (depth - 1, (depth - 1).saturating_sub(reduction));
        if tried.score().abs() >= WIN || reduced == 0 && tried.score() <= alpha {
            return Some(tried.score());
        }
        let child = self.rankings[ply].successors.get(node, tried.slot());
        if final_score(&child, populations(child.planes)).is_some() {
            return Some(tried.score());
        }
        let reduced = reduced.max(1);
        if alpha > -INFINITY && (reduced < full || reduction > 0 && beta > alpha + 1) {
            let score = -self.search(&child, ply + 1, reduced, (-alpha - 1, -alpha))?;
            if score <= alpha {
                return Some(score);
            }
        }
        Some(-self.search(&child, ply + 1, full, (-beta, -alpha))?)
    }
}

/// Beyond this depth no reduction hides any of the game.
pub(super) fn exhaustive_depth(root: &Node) -> u32 {
    root.plies_left * (1 + 2 * MOST_REDUCTION)
}

/// The plies taken off a move that comes late in the order, or looks `gap` worse than the best.
pub(super) fn reduction(index: usize, gap: i32) -> u32 {
    match index {
        0 => 0,
        _ => index.ilog2().min(MOST_REDUCTION) + ((gap / GAP_PER_PLY) as u32).min(MOST_REDUCTION),
    }
}
