//! Shcheglov's two-colour Life on a chessboard.

mod count;
pub mod engine;
mod error;
pub mod formats;
mod progress;
mod random;
pub mod rules;
#[cfg(test)]
mod testing;
pub mod text;

pub use count::Count;
pub use error::{Error, ErrorKind, Result};
pub use progress::Progress;
pub use random::Seed;
