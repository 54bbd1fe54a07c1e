//! The author's material: his scenarios, exercises in Conway's procedure, puzzles and Two-colour Azart.

mod azart;
pub mod exercise;
mod puzzles;
mod scenarios;
pub mod worksheet;

pub use azart::{Azart, AzartRound, AzartTally};
pub use puzzles::Puzzle;
pub use scenarios::Scenario;
