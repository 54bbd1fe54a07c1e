//! What the binary, the Python package and the benchmarks need beyond the public interface.
//!
//! Nothing here, and nothing else that is hidden from the documentation, is promised: it may change in any release.

pub use crate::formats::brief::brief;
pub use crate::lab::exercise::{Change, Exercise, Level, Verdict};
pub use crate::lab::figures::{Category, Claims};
pub use crate::lab::puzzles::Puzzle;
pub use crate::rules::density::{Density, Window};
pub use crate::text::quoting::{excerpt, printable};

/// The Lab's changes to a position.
pub mod editing {
    pub use crate::lab::editing::*;
}

/// The maze game.
pub mod kolobok {
    pub use crate::kolobok::*;
}

/// The computer player's parts, for tuning and measuring.
pub mod workshop {
    pub use crate::game::computer::workshop::*;
}
