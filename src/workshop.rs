//! What this repository's benchmarks, fuzzers and tuner need of the library's insides. It may change in any release.

pub use crate::game::computer::workshop::*;
pub use crate::kolobok::{Game as Kolobok, Maze};
