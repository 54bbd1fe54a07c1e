//! What the tuner and the benchmark need of the player's insides. No part of the stable interface.

use std::hint::black_box;
use std::sync::Arc;

use super::evaluation::{self, Evaluation};
use super::successors::{Expand, Node, PASS, Successors};
use super::{Computer, Level};
use crate::Seed;
use crate::game::State;
use crate::simd::Backend;

pub use super::evaluation::{FEATURES, PHASES, SCALE, Weights};
pub use super::weights::WEIGHTS;

/// The strongest player, with other weights.
pub fn computer_with(weights: &Weights, seed: Seed) -> Computer {
    Computer { evaluation: Arc::new(Evaluation::new(weights)), ..Computer::new(Level::STRONGEST, seed) }
}

/// The phase of a position, and the numbers that its weights multiply.
pub fn features(state: &State) -> (usize, [f64; FEATURES]) {
    let node = Node::of(state);
    let counts = evaluation::counts_of(&node, state.rules());
    (evaluation::phase_of(node.plies_left), evaluation::features(&counts, node.plies_left))
}

/// Works out every successor's board and points, in vector lanes.
pub fn expand_together(states: &[State]) {
    let (backend, mut successors) = (Backend::best(), Successors::default());
    for state in states {
        backend.run(Expand { node: &Node::of(state), rules: state.rules(), successors: &mut successors });
        black_box(&successors);
    }
}

/// The same work for the legal moves alone, one at a time on `u64`.
pub fn expand_singly(states: &[State]) {
    let mut successors = Successors::default();
    for state in states {
        let node = Node::of(state);
        let mut playable = node.playable(state.rules());
        while playable != 0 {
            successors.play::<u64>(&node, state.rules(), playable.trailing_zeros() as usize);
            playable &= playable - 1;
        }
        successors.play::<u64>(&node, state.rules(), PASS);
        black_box(&successors);
    }
}
