//! Running a position forward, fast.
//!
//! A [`Simulation`] picks an engine to suit the board. All engines give exactly the results of
//! [`rules::step`](crate::rules::step).

mod options;
mod reference;
mod simulation;
mod stepper;

pub use options::{Engine, Options};
pub use simulation::Simulation;
