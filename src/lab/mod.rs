//! Questions about positions, answered as data that a terminal or a page can show.

mod azart;
pub mod census;
mod colour_fate;
mod colourings;
pub(crate) mod editing;
pub(crate) mod exercise;
mod explain;
pub(crate) mod figures;
mod identify;
pub(crate) mod objects;
mod painting;
mod parts;
pub(crate) mod puzzles;
mod scenarios;
pub mod search;
mod steer;

pub use azart::{Azart, AzartRound, AzartTally};
pub use colour_fate::ColourFate;
pub use colourings::{ColourPeriod, Colourings, ColouringsOptions, FirstCycle, Influence, Portion, colourings};
pub use editing::soup::SoupSymmetry;
pub use explain::{Arrival, Explanation, Mark, Reason, Stage, explain};
pub use figures::Figure;
pub use identify::{Identification, IdentifyOptions, identify};
pub use objects::{Kind, Object, Role, Velocity};
pub use painting::Painting;
pub use scenarios::Scenario;
pub use steer::{Goal, SteerOptions, Steering, steer};
