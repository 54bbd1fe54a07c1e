//! The division of a census or a sweep among machines.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use crate::text::excerpt;
use crate::{Error, Result, message};

/// One of several nearly equal runs of consecutive soups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shard {
    number: u64,
    of: u64,
}

impl Shard {
    /// All the soups.
    pub const WHOLE: Shard = Shard { number: 1, of: 1 };
    /// The finest division.
    pub(crate) const MOST: u64 = 1_000_000;

    /// Shard `number`, counted from 1, of `of`.
    pub fn new(number: u64, of: u64) -> Result<Shard> {
        let is_valid = (1..=of).contains(&number) && of <= Shard::MOST;
        is_valid.then_some(Shard { number, of }).ok_or_else(|| invalid(&format!("{number}/{of}")))
    }

    /// Which shard this is, from 1.
    pub fn number(self) -> u64 {
        self.number
    }

    /// How many shards there are.
    pub fn of(self) -> u64 {
        self.of
    }

    /// The numbers of its soups in a census of this size, or at each point of such a sweep.
    pub fn range(self, soups: u64) -> Range<u64> {
        let boundary = |shards: u64| (u128::from(soups) * u128::from(shards) / u128::from(self.of)) as u64;
        boundary(self.number - 1)..boundary(self.number)
    }

    pub(super) fn all(of: u64) -> impl Iterator<Item = Shard> {
        (1..=of).map(move |number| Shard { number, of })
    }
}

/// Reads `3/8`.
impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Shard> {
        match text.split_once('/').map(|(number, of)| (number.trim().parse(), of.trim().parse())) {
            Some((Ok(number), Ok(of))) => Shard::new(number, of),
            _ => Err(invalid(text)),
        }
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.of)
    }
}

fn invalid(text: &str) -> Error {
    Error::invalid(message!("census-shard-invalid", text = excerpt(text), limit = Shard::MOST))
}
