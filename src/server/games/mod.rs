//! Stored games, as docs/stored-games.md describes them.
//!
//! A `game` is a plain value that `actions` change. The `hall` commits each change to the `store` and only then
//! shows it to anyone; a `keeper` for each game in memory drops flags and plays the computer's moves.

mod actions;
mod clock;
mod game;
mod hall;
mod keeper;
mod pool;
mod refusal;
mod routes;
mod schema;
mod secrets;
mod setup;
mod socket;
mod store;
mod view;

pub use routes::routes;
pub use store::Store;
