//! What a census sows.

use super::soups::Soups;
use crate::lab::SoupSymmetry;
use crate::rules::{Board, Position};
use crate::text::{Message, Value};
use crate::{Error, Result, Seed, message};

/// Everything that the result of a census depends on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    board: Board,
    soups: u64,
    seed: Seed,
    density: f64,
    symmetry: SoupSymmetry,
}

impl Settings {
    /// The share of squares sown unless another is chosen.
    pub const DEFAULT_DENSITY: f64 = 0.375;
    /// The largest census. JavaScript reads every soup's number exactly.
    pub const MAX_SOUPS: u64 = 1_000_000_000_000_000;

    /// This many soups without symmetry, each filling a bounded board.
    pub fn new(board: Board, soups: u64, seed: Seed) -> Result<Settings> {
        if soups == 0 || soups > Settings::MAX_SOUPS {
            let range = message!("census-soups-range");
            return Err(if soups == 0 { Error::invalid(range) } else { Error::limit(range) });
        }
        Settings { board, soups, seed, density: Settings::DEFAULT_DENSITY, symmetry: SoupSymmetry::None }.checked()
    }

    /// Sets the chance that a square holds a counter, from 0 to 1.
    pub fn with_density(self, density: f64) -> Result<Settings> {
        Settings { density, ..self }.checked()
    }

    /// Sets the symmetry of every soup.
    pub fn with_symmetry(self, symmetry: SoupSymmetry) -> Result<Settings> {
        Settings { symmetry, ..self }.checked()
    }

    /// The board, which is bounded.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The number of soups in all shards together.
    pub fn soups(&self) -> u64 {
        self.soups
    }

    /// The seed from which every soup follows.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The chance that a square holds a counter.
    pub fn density(&self) -> f64 {
        self.density
    }

    /// The symmetry of every soup.
    pub fn symmetry(&self) -> SoupSymmetry {
        self.symmetry
    }

    /// The soup of this number, counted from 0. It does not depend on the number of soups.
    pub fn soup(&self, number: u64) -> Position {
        self.sower().position(number)
    }

    /// The first setting that is not as `expected`, with both values.
    pub(crate) fn difference(&self, expected: &Settings) -> Option<Message> {
        let mut pairs = self.listed().into_iter().zip(expected.listed());
        let ((setting, found), (_, expected)) = pairs.find(|(own, other)| own != other)?;
        Some(message!("census-difference", setting = setting, found = found, expected = expected))
    }

    /// The board, density, symmetry and seed, as a sentence.
    pub fn describe(&self) -> Message {
        self.listed().into_iter().fold(message!("census-settings"), |text, (name, value)| text.with(name, value))
    }

    pub(super) fn sower(&self) -> Soups {
        self.try_sower().expect("settings are checked when they are made")
    }

    fn try_sower(&self) -> Result<Soups> {
        Soups::new(self.board, self.density, self.symmetry, self.seed)
    }

    fn checked(self) -> Result<Settings> {
        self.try_sower().map(|_| self)
    }

    fn listed(&self) -> [(&'static str, Value); 5] {
        [
            ("board", self.board.describe().into()),
            ("soups", self.soups.into()),
            ("density", self.density.to_string().into()),
            ("symmetry", self.symmetry.name().into()),
            ("seed", self.seed.to_string().into()),
        ]
    }
}
