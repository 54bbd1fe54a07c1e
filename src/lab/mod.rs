//! Questions about positions, answered as data that a terminal or a page can show.

mod explain;

pub use explain::{Arrival, Explanation, Mark, Reason, Stage, explain};
