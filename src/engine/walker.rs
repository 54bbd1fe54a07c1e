//! A bounded board that is stepped and compared cheaply, for those who look for exact cycles.

use super::bitboard::Chessboard;
use super::cycles::FiniteBoard;
use super::dense::Dense;
use super::stepper::Tally;
use crate::rules::{Board, ByColour, Counters, Word};
use crate::{Error, Result, message};

pub(crate) struct Walker(Inner);

enum Inner {
    Chessboard(Chessboard),
    Dense(Box<Dense>),
}

impl Walker {
    pub fn new(board: Board, counters: &Counters) -> Result<Walker> {
        let needs_board = || Error::invalid(message!("engine-needs-board", engine = "dense"));
        let (area, border) = board.area().zip(board.border()).ok_or_else(needs_board)?;
        Ok(Walker(match (area.width(), area.height()) {
            (8, 8) => Inner::Chessboard(Chessboard::new(border, board.rule(), counters)),
            _ => Inner::Dense(Box::new(Dense::new(area, border, board.rule(), counters, 1)?)),
        }))
    }

    pub fn run(&mut self, generations: u64) -> Tally {
        match &mut self.0 {
            Inner::Chessboard(engine) => engine.run(generations),
            Inner::Dense(engine) => engine.run(generations),
        }
    }

    /// A bit for each square and plane. Walkers on one board lay them out alike if they began with equally many colours.
    pub fn state(&self) -> Result<Vec<u64>> {
        match &self.0 {
            Inner::Chessboard(engine) => engine.state().map(|word| vec![word.alive, word.black]),
            Inner::Dense(engine) => engine.state(),
        }
        .ok_or_else(|| Error::limit(message!("out-of-memory")))
    }

    pub fn is_in(&self, state: &Vec<u64>) -> bool {
        match &self.0 {
            Inner::Chessboard(engine) => engine.state().is_some_and(|word| *state == [word.alive, word.black]),
            Inner::Dense(engine) => engine.is_in(state),
        }
    }

    /// Goes back to a [`state`](Self::state) of a walker that began as this one did.
    pub fn restore(&mut self, state: &[u64]) {
        match &mut self.0 {
            Inner::Chessboard(engine) => engine.planes = Word { alive: state[0], black: state[1] },
            Inner::Dense(engine) => engine.restore(state),
        }
    }

    pub fn population(&self) -> ByColour<u64> {
        match &self.0 {
            Inner::Chessboard(engine) => engine.population(),
            Inner::Dense(engine) => engine.population(),
        }
    }

    /// The counters of so many rows at the top and at the bottom, and perhaps others.
    pub fn counters_of_outer_rows(&self, rows: u64) -> Result<Counters> {
        match &self.0 {
            Inner::Chessboard(engine) => engine.counters(),
            Inner::Dense(engine) => engine.counters_in_rows(|y| (y as u64).min(engine.height() - 1 - y as u64) < rows),
        }
    }

    pub fn counters(&self) -> Result<Counters> {
        match &self.0 {
            Inner::Chessboard(engine) => engine.counters(),
            Inner::Dense(engine) => engine.counters(),
        }
    }
}
