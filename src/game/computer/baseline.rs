//! The yardstick: plain iterative alpha-beta on material. It has the full player's fast successors and nothing else.

use super::evaluation::{INFINITY, WIN, final_score};
use super::limits::{Budget, Limits};
use super::ranking::Scored;
use super::successors::{Expand, Node, PASS, SLOTS, Successors, move_of, populations};
use crate::game::{Move, Rules, State};
use crate::simd::{Backend, Kernel, Vector};
use crate::{Progress, Result};

/// The baseline's move in an unfinished game.
pub(in crate::game) fn baseline_move(state: &State, limits: Limits, progress: &Progress) -> Result<Move> {
    let (root, rules, backend) = (Node::of(state), state.rules(), Backend::best());
    let mut search = Plain { backend, rules, budget: Budget::new(limits, state.moves_left(), progress) };
    let deepest = search.budget.depth.min(root.plies_left);
    let (mut ply, mut deeper) = (Ply::default(), vec![Ply::default(); deepest as usize]);
    let moves = backend.run(Weigh { node: &root, rules, ply: &mut ply });
    let moves = &mut ply.moves[..moves];
    moves.sort_unstable_by(|a, b| b.cmp(a));
    'deepening: for depth in 2..=deepest {
        let mut alpha = -INFINITY;
        for index in 0..moves.len() {
            let child = ply.successors.get(&root, moves[index].slot());
            let Some(score) = search.score(&child, &mut deeper[..depth as usize - 1], -INFINITY, -alpha) else {
                break 'deepening;
            };
            if -score > alpha {
                alpha = -score;
                moves[..=index].rotate_right(1);
            }
        }
        if alpha.abs() >= WIN {
            break;
        }
    }
    progress.check()?;
    Ok(move_of(state, moves[0].slot()))
}

#[derive(Clone)]
struct Ply {
    successors: Successors,
    moves: [Scored; SLOTS],
}

impl Default for Ply {
    fn default() -> Ply {
        Ply { successors: Successors::default(), moves: [Scored::WORST; SLOTS] }
    }
}

struct Plain {
    backend: Backend,
    rules: Rules,
    budget: Budget,
}

impl Plain {
    /// Searches as many plies deep as it is given.
    fn score(&mut self, node: &Node, plies: &mut [Ply], mut alpha: i32, beta: i32) -> Option<i32> {
        if let Some(score) = final_score(node, populations(node.planes)) {
            return Some(score);
        }
        self.budget.spend()?;
        let (ply, deeper) = plies.split_first_mut()?;
        let moves = self.backend.run(Weigh { node, rules: self.rules, ply });
        let moves = &mut ply.moves[..moves];
        if deeper.is_empty() {
            return moves.iter().max().map(|best| best.score());
        }
        moves.sort_unstable_by(|a, b| b.cmp(a));
        for next in moves {
            alpha = alpha.max(-self.score(&ply.successors.get(node, next.slot()), deeper, -beta, -alpha)?);
            if alpha >= beta {
                break;
            }
        }
        Some(alpha)
    }
}

/// Scores each move by material, 3 on the board and 2 in reserve, and gives the number of moves.
struct Weigh<'a> {
    node: &'a Node,
    rules: Rules,
    ply: &'a mut Ply,
}

impl Kernel for Weigh<'_> {
    type Output = usize;

    #[inline(always)]
    fn run<V: Vector>(self) -> usize {
        let Weigh { node, rules, ply } = self;
        Expand { node, rules, successors: &mut ply.successors }.run::<V>();
        let (mut playable, mut count) = (node.playable(rules), 0);
        loop {
            // With no square left this is 64, the pass.
            let slot = playable.trailing_zeros() as usize;
            let child = ply.successors.get(node, slot);
            let [own, other] = populations(child.planes);
            let material = (3 * own + 2 * child.reserves[0]) as i32 - (3 * other + 2 * child.reserves[1]) as i32;
            let score = final_score(&child, [own, other]).unwrap_or(material.clamp(1 - WIN, WIN - 1));
            ply.moves[count] = Scored::new(-score, slot);
            count += 1;
            if slot == PASS {
                return count;
            }
            playable &= playable - 1;
        }
    }
}
