//! The Lab, as docs/lab-protocol.md describes it.
//!
//! The `session` takes requests and never computes. It sends the `desk`, which holds the `history`, off as a job for
//! each change and each slice of a run. `frames` and `questions` are jobs on the desk's latest scene, so a slow run
//! holds up neither.

mod desk;
mod editing;
mod edits;
mod frames;
mod history;
mod limits;
mod memory;
mod protocol;
mod questions;
mod session;
#[cfg(test)]
mod tests;
mod timeline;

pub use edits::read_text;
pub use limits::FILE_BYTES;
pub use session::Lab;
