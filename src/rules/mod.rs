//! The nouns of Life+ and its six rules.
//!
//! [`step`] is the definition of a generation; every engine is tested against it.

mod act;
mod board;
mod builder;
mod colour;
mod counters;
pub(crate) mod density;
mod extent;
mod planting;
mod position;
pub(crate) mod quadtree;
mod rect;
pub(crate) mod sowing;
mod square;
mod step;
mod survey;
mod symmetry;

pub use act::Act;
pub use board::{Board, BoardChoice, Border, Size};
pub(crate) use builder::CountersBuilder;
pub use colour::{ByColour, Colour};
pub use counters::Counters;
pub(crate) use counters::Word;
pub(crate) use density::{Density, Window};
pub use extent::{Coordinate, Extent};
pub(crate) use position::Field;
pub use position::Position;
pub use rect::Rect;
pub use sowing::Sowing;
pub use square::Square;
pub(crate) use step::parents;
pub use step::{Birth, Death, Fate, Step, step};
pub use symmetry::Symmetry;

#[cfg(test)]
mod laws;
