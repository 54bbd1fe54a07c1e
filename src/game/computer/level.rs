//! The ladder of strengths.

use std::fmt;

use crate::{Error, Result, message};

/// How well the computer plays, from 1 to 8. In JSON, that number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Level(u8);

/// What holds a level back.
pub(super) struct Handicap {
    pub depth: u32,
    pub nodes: u64,
    /// The share of moves made at random.
    pub slips: f64,
}

impl Level {
    /// Full strength.
    pub const STRONGEST: Level = Level(8);

    /// The level with this number.
    pub fn new(number: u8) -> Result<Level> {
        match (1..=Level::STRONGEST.0).contains(&number) {
            true => Ok(Level(number)),
            false => Err(Error::invalid(message!("computer-no-level", level = u32::from(number)))),
        }
    }

    /// From 1 to 8.
    pub fn number(self) -> u8 {
        self.0
    }

    pub(super) fn handicap(self) -> Handicap {
        let (depth, nodes, slips) = match self.0 {
            1 => (1, 1, 0.8),
            2 => (1, 1, 0.4),
            3 => (1, 1, 0.15),
            4 => (1, 1, 0.0),
            5 => (2, 70, 0.0),
            6 => (u32::MAX, 500, 0.0),
            7 => (u32::MAX, 5_000, 0.0),
            _ => (u32::MAX, u64::MAX, 0.0),
        };
        Handicap { depth, nodes, slips }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> u8 {
        level.0
    }
}

impl TryFrom<u8> for Level {
    type Error = Error;

    fn try_from(number: u8) -> Result<Level> {
        Level::new(number)
    }
}
