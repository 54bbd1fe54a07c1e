//! Questions about positions, answered as data that a terminal or a page can show.

mod colour_fate;
mod explain;
mod figures;
mod painting;
mod parts;

pub use colour_fate::ColourFate;
pub use explain::{Arrival, Explanation, Mark, Reason, Stage, explain};
pub use figures::{Category, Claims, Figure};
pub use painting::Painting;
