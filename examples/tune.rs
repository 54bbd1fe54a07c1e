//! Tunes the computer player's evaluation by self-play, and rewrites its weights.
//!
//! `cargo run --release --example tune -- [ROUNDS [GAMES [NODES]]]`; docs/computer.md has the method.

use lifeplus::game::{Limits, Rules, State};
use lifeplus::rules::Colour;
use lifeplus::workshop::{FEATURES, PHASES, SCALE, WEIGHTS, Weights, computer_with, features};
use lifeplus::{Progress, Seed};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rayon::prelude::*;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/game/computer/weights.rs");
/// How much of a position's label comes from the next position's, and so in the end from the result.
const HINDSIGHT: f64 = 0.85;
/// The share of moves made at random, since a search must judge the positions after bad moves too.
const EXPLORATION: f64 = 0.1;
/// Keeps weights small where features nearly repeat each other.
const RIDGE: f64 = 0.02;
const NEWTON_STEPS: usize = 7;

type Row = [f64; FEATURES];

struct Sample {
    phase: usize,
    features: Row,
    /// The mover's share of the point.
    label: f64,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let argument = |index: usize, default: u64| std::env::args().nth(index).map_or(Ok(default), |text| text.parse());
    let (rounds, games, nodes) = (argument(1, 3)?, argument(2, 1500)?, argument(3, 100)?);
    let mut weights = WEIGHTS;
    for round in 0..rounds {
        let play = |game| self_play(&weights, Seed(round * games + game), Limits::default().with_nodes(nodes));
        let played: Vec<Vec<Sample>> = (0..games).into_par_iter().map(play).collect::<Result<_, _>>()?;
        let samples: Vec<Sample> = played.into_iter().flatten().collect();
        weights = std::array::from_fn::<_, PHASES, _>(|phase| fit(&samples, phase));
        std::fs::write(FILE, source(&weights))?;
        println!("round {}: fitted {} positions and wrote {FILE}", round + 1, samples.len());
    }
    Ok(())
}

fn self_play(weights: &Weights, seed: Seed, limits: Limits) -> lifeplus::Result<Vec<Sample>> {
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(seed.0);
    // Short games reach the late phases while they are still undecided.
    let mut state = State::random(seed, Rules::default().with_move_limit(random.random_range(10..=40))?);
    let (mut computer, mut history) = (computer_with(weights, seed), Vec::new());
    let winner = loop {
        if let Some(outcome) = state.outcome() {
            break outcome.winner;
        }
        let thought = computer.think(&state, limits, &Progress::new())?;
        let stray = state.moves().choose(&mut random).copied().filter(|_| random.random_bool(EXPLORATION));
        history.push((state, thought.white_chances, stray.is_some()));
        state = state.play(stray.unwrap_or(thought.best))?;
    };
    let mut white = winner.map_or(0.5, |winner| f64::from(winner == Colour::White));
    let label = |(state, searched, strayed): (State, f64, bool)| {
        // What followed a random move says nothing of the position before it.
        white = if strayed { searched } else { HINDSIGHT * white + (1.0 - HINDSIGHT) * searched };
        let (phase, features) = features(&state);
        Sample { phase, features, label: if state.turn() == Colour::White { white } else { 1.0 - white } }
    };
    Ok(history.into_iter().rev().map(label).collect())
}

/// Logistic regression by Newton's method.
fn fit(samples: &[Sample], phase: usize) -> [i32; FEATURES] {
    let mut weights = [0.0; FEATURES];
    for _ in 0..NEWTON_STEPS {
        let mut gradient = weights.map(|weight| -RIDGE * weight);
        let mut curvature = [[0.0; FEATURES]; FEATURES];
        (0..FEATURES).for_each(|index| curvature[index][index] = RIDGE);
        for Sample { features, label, .. } in samples.iter().filter(|sample| sample.phase == phase) {
            let score: f64 = features.iter().zip(&weights).map(|(feature, weight)| feature * weight).sum();
            let expected = 1.0 / (1.0 + (-score).exp());
            add(&mut gradient, label - expected, features);
            for (row, feature) in curvature.iter_mut().zip(features) {
                add(row, expected * (1.0 - expected) * feature, features);
            }
        }
        add(&mut weights, 1.0, &solve(curvature, gradient));
    }
    weights.map(|weight| (weight * SCALE).round() as i32)
}

fn add(sum: &mut Row, factor: f64, row: &Row) {
    sum.iter_mut().zip(row).for_each(|(sum, term)| *sum += factor * term);
}

/// Gauss–Jordan elimination; a positive definite matrix needs no pivoting.
fn solve(mut matrix: [Row; FEATURES], mut values: Row) -> Row {
    for pivot in 0..FEATURES {
        let pivot_row = matrix[pivot];
        for row in (0..FEATURES).filter(|&row| row != pivot) {
            let factor = -matrix[row][pivot] / pivot_row[pivot];
            add(&mut matrix[row], factor, &pivot_row);
            values[row] += factor * values[pivot];
        }
    }
    std::array::from_fn(|index| values[index] / matrix[index][index])
}

fn source(weights: &Weights) -> String {
    let rows: String = weights.iter().map(|row| format!("    {row:?},\n")).collect();
    let heading = "//! Written by examples/tune.rs.\n\n/// The evaluation's weights, the end of the game first.";
    format!("{heading}\n#[rustfmt::skip]\npub const WEIGHTS: [[i32; {FEATURES}]; {PHASES}] = [\n{rows}];\n")
}
