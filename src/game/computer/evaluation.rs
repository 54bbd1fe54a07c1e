//! What a position is worth to its mover.
//!
//! Four things are counted for each side: its reserve, and its counters now and after one and two
//! quiet generations. Each count has a weight for itself and one for its scarcity, in each phase.

use std::sync::{Arc, LazyLock};

use super::successors::{Node, populations};
use super::weights::WEIGHTS;
use crate::engine::bitboard::step;
use crate::game::Rules;

/// A score this far from zero is a proven result.
pub(super) const WIN: i32 = 30_000;
pub(super) const INFINITY: i32 = 32_000;
/// A lead at the move limit counts up to this much, so that any wipe-out is better.
const WIDEST_MARGIN: i32 = 500;
/// The score that multiplies the odds of winning by e.
pub const SCALE: f64 = 400.0;

pub(super) const QUIET_GENERATIONS: usize = 2;
const COUNTS: usize = 2 * (2 + QUIET_GENERATIONS);
/// Two for each count, and one each for having the move with an even and an odd number of plies left.
pub const FEATURES: usize = 2 * COUNTS + 2;
/// The most plies left in each phase but the last.
const PHASE_ENDS: [u32; 4] = [2, 6, 14, 34];
/// The stages of a game that have weights of their own.
pub const PHASES: usize = PHASE_ENDS.len() + 1;
/// The counts that have their worth in a table: all that a board can hold.
const TABULATED: usize = 65;

/// A row for each phase.
pub type Weights = [[i32; FEATURES]; PHASES];
/// Pairs, the mover's first: reserves, then populations by generation.
pub(super) type Counts = [[u32; 2]; COUNTS / 2];

pub(super) fn phase_of(plies_left: u32) -> usize {
    PHASE_ENDS.iter().filter(|&&end| plies_left > end).count()
}

/// The mover's expected share of the point.
pub(super) fn chances(score: i32) -> f64 {
    if score.abs() >= WIN { f64::from(score > 0) } else { 1.0 / (1.0 + (-f64::from(score) / SCALE).exp()) }
}

/// The score of a finished game: sooner and wider wins are better.
#[inline(always)]
pub(super) fn final_score(node: &Node, [own, other]: [u32; 2]) -> Option<i32> {
    if own != 0 && other != 0 && node.plies_left != 0 {
        return None;
    }
    let lead = (own + node.reserves[0]) as i32 - (other + node.reserves[1]) as i32;
    let wipe_out = WIN + WIDEST_MARGIN + node.plies_left as i32;
    Some(match (own, other) {
        (0, 1..) => -wipe_out,
        (1.., 0) => wipe_out,
        _ => lead.signum() * WIN + lead.clamp(-WIDEST_MARGIN, WIDEST_MARGIN),
    })
}

/// The counts of one position; the search finds those of many at once.
pub(super) fn counts_of(node: &Node, rules: Rules) -> Counts {
    let (mut counts, mut planes) = ([node.reserves; COUNTS / 2], node.planes);
    for pair in &mut counts[1..] {
        *pair = populations(planes);
        planes = step(planes, rules.border()).0;
    }
    counts
}

/// A count and its scarcity: the last few counters matter far more than the twentieth.
fn shapes(count: u32) -> [f64; 2] {
    [f64::from(count), 4.0 / (4.0 + f64::from(count))]
}

/// What the weights multiply.
pub(super) fn features(counts: &Counts, plies_left: u32) -> [f64; FEATURES] {
    let mut features = [0.0; FEATURES];
    for (pair, &count) in features.chunks_mut(2).zip(counts.as_flattened()) {
        pair.copy_from_slice(&shapes(count));
    }
    features[2 * COUNTS + plies_left as usize % 2] = 1.0;
    features
}

/// One phase's weights, multiplied out.
pub(super) struct Phase {
    worth: [[i32; TABULATED]; COUNTS],
    tempo: [i32; 2],
}

impl Phase {
    #[inline(always)]
    pub fn score(&self, counts: &Counts, plies_left: u32) -> i32 {
        // Of reserves too large for the table, only the difference matters.
        let [own, other] = counts[0];
        let excess = own.max(other).saturating_sub(TABULATED as u32 - 1);
        let mut score = self.tempo[plies_left as usize % 2];
        for (index, pair) in counts.iter().enumerate() {
            let excess = if index == 0 { excess } else { 0 };
            score += self.worth[2 * index][pair[0].saturating_sub(excess) as usize];
            score += self.worth[2 * index + 1][pair[1].saturating_sub(excess) as usize];
        }
        score.clamp(1 - WIN, WIN - 1)
    }
}

pub(super) struct Evaluation([Phase; PHASES]);

impl Evaluation {
    pub fn new(weights: &Weights) -> Evaluation {
        Evaluation(weights.map(|weights| {
            let worth = |index: usize, count: usize| {
                let [plain, scarcity] = shapes(count as u32);
                (plain * f64::from(weights[2 * index]) + scarcity * f64::from(weights[2 * index + 1])).round() as i32
            };
            Phase {
                worth: std::array::from_fn(|index| std::array::from_fn(|count| worth(index, count))),
                tempo: [weights[2 * COUNTS], weights[2 * COUNTS + 1]],
            }
        }))
    }

    pub fn tuned() -> Arc<Evaluation> {
        static TUNED: LazyLock<Arc<Evaluation>> = LazyLock::new(|| Arc::new(Evaluation::new(&WEIGHTS)));
        TUNED.clone()
    }

    pub fn phase(&self, plies_left: u32) -> &Phase {
        &self.0[phase_of(plies_left)]
    }
}
