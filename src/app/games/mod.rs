//! Stored games, as docs/stored-games.md describes them.
//!
//! A `game` is a plain value that `actions` change. Its `table` commits each change to the `storage` and only then
//! shows it to anyone. The `hall` holds the tables, and its `keeper` drops flags and plays the computer's moves.

mod actions;
mod clock;
mod game;
mod hall;
mod keeper;
mod listeners;
pub(super) mod opening;
mod requests;
mod secrets;
mod setup;
mod storage;
mod table;
#[cfg(test)]
mod tests;
mod view;
mod watch;

pub use hall::Hall;
pub use keeper::Keeper;
pub use opening::terms;
pub use requests::answer;
pub use storage::{Storage, StoredGame};
pub use watch::Watch;
