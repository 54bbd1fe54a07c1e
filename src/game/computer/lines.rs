//! The best few moves of a position, each with the play that follows it.
//!
//! A player needs only the best move, and learns of the others just that they are worse. Here a move is held against
//! the last of those to be shown, so that each of them gets a true score.

use super::evaluation::{Evaluation, INFINITY, WIN};
use super::limits::{Budget, DEEPEST};
use super::ranking::Scored;
use super::search::{Search, exhaustive_depth, reduction};
use super::successors::{Node, PASS, move_of};
use super::table::{Table, key_of};
use super::{Limits, Thought, white_chances};
use crate::game::{Move, State};
use crate::simd::Backend;
use crate::{Progress, Result};

/// Up to `count` moves that lead to different positions, best first and all searched to one depth. A finished game
/// has none. The same `nodes` give the same lines on any machine.
pub(crate) fn best_lines(state: &State, count: usize, nodes: u64, progress: &Progress) -> Result<Vec<Thought>> {
    if state.outcome().is_some() {
        return Ok(Vec::new());
    }
    let mut search = Search {
        backend: Backend::best(),
        rules: state.rules(),
        evaluation: &Evaluation::tuned(),
        table: &mut Table::new(nodes),
        rankings: &mut Vec::new(),
        budget: Budget::new(Limits::default().with_nodes(nodes), state.moves_left(), progress),
        killers: [PASS; DEEPEST as usize],
    };
    let root = Node::of(state);
    let mut moves = search.root_moves(&root);
    let top = moves[0].score();
    let mut leaders: Vec<Scored> = moves.iter().copied().take(count).collect();
    let mut thoughts = search.thoughts(state, &leaders, 1);
    for depth in 2..=search.budget.depth.min(exhaustive_depth(&root)) {
        if leaders.iter().all(|leader| leader.score().abs() >= WIN) {
            break;
        }
        let Some(found) = search.leaders(&root, &mut moves, top, count, depth) else { break };
        leaders = found;
        // A deeper search that is cut short would overwrite the table from which the lines are read.
        thoughts = search.thoughts(state, &leaders, depth);
    }
    progress.check()?;
    Ok(thoughts)
}

impl Search<'_> {
    /// The best `count` of `moves` at one depth, which also go to their front. `None` if the budget ran out.
    fn leaders(
        &mut self,
        root: &Node,
        moves: &mut [Scored],
        top: i32,
        count: usize,
        depth: u32,
    ) -> Option<Vec<Scored>> {
        let mut leaders: Vec<Scored> = Vec::new();
        for index in 0..moves.len() {
            let tried = moves[index];
            let alpha = leaders.get(count - 1).map_or(-INFINITY, |last| last.score());
            let reduction = reduction(index.saturating_sub(count - 1), top - tried.score()).saturating_sub(1);
            let score = self.try_move(root, tried, 0, depth, reduction, (alpha, INFINITY))?;
            if score > alpha {
                let place = leaders.partition_point(|leader| leader.score() >= score);
                leaders.insert(place, Scored::new(score, tried.slot()));
                leaders.truncate(count);
                moves[place..=index].rotate_right(1);
            }
        }
        Some(leaders)
    }

    fn thoughts(&mut self, state: &State, leaders: &[Scored], depth: u32) -> Vec<Thought> {
        let thought = |leader: &Scored| {
            let best = move_of(state, leader.slot());
            let line = self.expected_play(*state, best, depth);
            Thought { best, white_chances: white_chances(state, leader.score()), depth, nodes: self.budget.nodes, line }
        };
        leaders.iter().map(thought).collect()
    }

    /// The table has no entry for a search's last ply, where the best move at a glance is the best.
    fn expected_play(&mut self, mut state: State, mut next: Move, depth: u32) -> Vec<Move> {
        let mut line = Vec::new();
        while let Ok(after) = state.play(next) {
            line.push(next);
            if after.outcome().is_some() || line.len() == depth as usize {
                break;
            }
            state = after;
            let node = Node::of(&state);
            let known = self.table.get(key_of(&node)).map(|entry| entry.best.into());
            next = move_of(&state, known.unwrap_or_else(|| self.rank(&node, 1, INFINITY).slot()));
        }
        line
    }
}
