//! The computer player.

mod baseline;
mod evaluation;
mod level;
mod limits;
#[cfg(feature = "page")]
mod lines;
mod ranking;
mod search;
mod successors;
mod table;
mod weights;
pub(crate) mod workshop;

use std::fmt;
use std::sync::Arc;

use rand::Rng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use self::evaluation::Evaluation;
use self::limits::{Budget, DEEPEST};
use self::ranking::Ranking;
use self::search::Search;
use self::successors::{Node, PASS, move_of};
use self::table::{Table, key_of};
use super::{Move, Rules, State};
use crate::rules::Colour;
use crate::simd::Backend;
use crate::{Error, Progress, Result, Seed, message};

pub(super) use baseline::baseline_move;
pub use level::Level;
pub use limits::Limits;
#[cfg(feature = "page")]
pub(crate) use lines::best_lines;

#[cfg(test)]
mod tests;

/// What the computer makes of a position.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Thought {
    /// The move that it would play.
    pub best: Move,
    /// White's expected share of the point, from 0 to 1. It is exactly 0 or 1 once a win is proven.
    pub white_chances: f64,
    /// The deepest search finished, in plies.
    pub depth: u32,
    /// The positions expanded, each with up to 65 successors.
    pub nodes: u64,
    /// The play that it expects, beginning with `best`.
    pub line: Vec<Move>,
}

/// A player. It remembers its searches, so keep one for a whole game.
///
/// ```
/// use lifeplus::game::{Computer, Level, Limits, Rules, State};
/// use lifeplus::{Progress, Seed};
///
/// let start = State::classic(Rules::default());
/// let mut computer = Computer::new(Level::STRONGEST, Seed(1));
/// let thought = computer.think(&start, Limits::default().with_depth(3), &Progress::new())?;
/// assert!(start.moves().contains(&thought.best));
/// # Ok::<(), lifeplus::Error>(())
/// ```
pub struct Computer {
    level: Level,
    random: ChaCha8Rng,
    backend: Backend,
    evaluation: Arc<Evaluation>,
    table: Table,
    /// The rules under which the table was filled.
    rules: Option<Rules>,
    rankings: Vec<Ranking>,
}

impl fmt::Debug for Computer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Computer").field("level", &self.level).finish_non_exhaustive()
    }
}

impl Computer {
    /// The seed chooses among moves that look equal, and the low levels' slips.
    pub fn new(level: Level, seed: Seed) -> Computer {
        Computer {
            level,
            random: seed.generator(0),
            backend: Backend::best(),
            evaluation: Evaluation::tuned(),
            table: Table::new(level.handicap().nodes),
            rules: None,
            rankings: Vec::new(),
        }
    }

    /// Chooses a move, within both the limits and the level. A finished game is an error.
    pub fn think(&mut self, state: &State, limits: Limits, progress: &Progress) -> Result<Thought> {
        if let Some(outcome) = state.outcome() {
            return Err(Error::invalid(message!("game-over", outcome = outcome.describe())));
        }
        let (handicap, rules, root) = (self.level.handicap(), state.rules(), Node::of(state));
        let mut budget = Budget::new(limits, state.moves_left(), progress);
        budget.depth = budget.depth.min(handicap.depth);
        budget.most_nodes = budget.most_nodes.min(handicap.nodes);
        if self.rules.replace(rules).is_some_and(|before| before != rules) {
            self.table.clear();
        }

        let Computer { backend, evaluation, table, rankings, random, .. } = self;
        let killers = [PASS; DEEPEST as usize];
        let mut search = Search { backend: *backend, rules, evaluation, table, rankings, budget, killers };
        let mut moves = search.root_moves(&root);
        moves.shuffle(random);
        if random.random_bool(handicap.slips) {
            moves.truncate(1);
        }
        moves.sort_by_key(|scored| -scored.score());
        let (chosen, depth) = search.deepen(&root, moves);
        let nodes = search.budget.nodes;
        progress.check()?;

        let best = move_of(state, chosen.slot());
        let white_chances = white_chances(state, chosen.score());
        Ok(Thought { best, white_chances, depth, nodes, line: self.line(*state, best, depth) })
    }

    /// Follows the table's best moves for as long as it has them.
    fn line(&self, mut state: State, first: Move, depth: u32) -> Vec<Move> {
        let (mut line, mut next) = (Vec::new(), Some(first));
        while let Some((played, after)) = next.and_then(|played| Some((played, state.play(played).ok()?))) {
            line.push(played);
            state = after;
            let entry = self.table.get(key_of(&Node::of(&state))).filter(|_| line.len() < depth as usize);
            next = entry.map(|entry| move_of(&state, entry.best.into()));
        }
        line
    }
}

/// White's expected share of the point, given the mover's score.
fn white_chances(state: &State, score: i32) -> f64 {
    let chances = evaluation::chances(score);
    if state.turn() == Colour::White { chances } else { 1.0 - chances }
}
