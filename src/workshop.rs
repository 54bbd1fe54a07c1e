//! What this repository's benchmarks, fuzzers, tuner and Python package need of the library's insides. It may change in any release.

pub use crate::game::computer::workshop::*;
pub use crate::kolobok::{Game as Kolobok, Maze};
pub use crate::lab::experiment::{Coverage, Experiment};
