//! Life+, or Chess Evolution: Shcheglov's extension of Conway's Life to a chessboard, with two
//! colours, mirror borders and points for double births.
//!
//! Read a position, advance it and print it:
//!
//! ```
//! use lifeplus::Progress;
//! use lifeplus::engine::{Options, Simulation};
//! use lifeplus::formats::notation;
//! use lifeplus::rules::Board;
//!
//! // This flash in the corner scores two points every four generations.
//! let flash = notation::parse("a23 b124 c14 d23", Board::CHESS)?;
//! let mut simulation = Simulation::new(flash, Options::default())?;
//! simulation.advance(&1000.into(), &Progress::new())?;
//! assert_eq!(simulation.reserve().white, 500);
//! println!("{}", notation::print(&simulation.position()?)?);
//! # Ok::<(), lifeplus::Error>(())
//! ```
//!
//! Every [`Error`] explains itself in one line, in English or Russian:
//!
//! ```
//! use lifeplus::formats::notation;
//! use lifeplus::rules::Board;
//! use lifeplus::text::Language;
//!
//! let error = notation::parse("i9", Board::CHESS).unwrap_err();
//! assert!(error.to_string().contains("i9 is off the 8×8 board"));
//! assert!(error.text(Language::Russian).contains("вне доски"));
//! ```
//!
//! | Module | Holds |
//! |---|---|
//! | [`rules`] | boards, positions, acts and the definition of a generation |
//! | [`formats`] | chess notation and pattern files |
//! | [`engine`] | fast simulation |
//! | [`lab`] | questions about a position, the census and search, and the catalogue of figures |
//! | [`game`] | the game for two: rules, records and the computer player |
//! | [`render`] | pictures, animations, plots, web pages and PDF |
//! | [`text`] | sentences for people |
//!
//! The library never prints or exits, and long work takes a [`Progress`] that can watch or cancel
//! it. It uses every core, unless [`with_thread_limit`] says otherwise.
//! Set `default-features = false` to leave out the dependencies of the `lifeplus` binary.
//!
//! All that this reference shows keeps working in later releases. Items that it hides may change.

// Some of the library's helpers serve the binary alone.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]

mod allowance;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod app;
#[cfg(feature = "app")]
mod cli;
mod count;
mod cycle;
pub mod engine;
mod error;
pub mod formats;
pub mod game;
mod kolobok;
pub mod lab;
mod lessons;
mod lock;
mod progress;
mod quota;
mod random;
pub mod render;
pub mod rules;
#[cfg(feature = "app")]
mod server;
mod simd;
mod stoppable;
#[cfg(test)]
mod testing;
pub mod text;
mod threads;
#[doc(hidden)]
pub mod workshop;

#[cfg(feature = "app")]
#[doc(hidden)]
pub use cli::main as command_line;
pub use count::Count;
pub use error::{Error, ErrorKind, Result};
pub use progress::Progress;
pub use random::Seed;
pub(crate) use text::message;
pub use threads::with_thread_limit;
