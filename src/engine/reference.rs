//! The plain definition as an engine.

use super::stepper::{Stepper, Tally, Totals};
use crate::rules::{Board, ByColour, Counters, Position, step};
use crate::{Count, Error, Progress, Result, message};

/// A step of so many takes seconds and about a gigabyte.
const MOST_COUNTERS: u64 = 1 << 22;

pub(super) struct Reference {
    pub board: Board,
    pub counters: Counters,
}

impl Stepper for Reference {
    fn advance_some(&mut self, _: &Count, totals: &mut Totals, _: &Progress) -> Result<()> {
        if self.counters.len() > MOST_COUNTERS {
            return Err(Error::limit(message!("engine-reference-too-large", limit = MOST_COUNTERS)));
        }
        let next = step(self.board, &self.counters);
        totals.add(1, Tally { points: next.points(), reflections: next.reflections().count() as u64 });
        self.counters = next.counters;
        Ok(())
    }

    fn position(&self) -> Result<Position> {
        Position::new(self.board, self.counters.clone())
    }

    fn population(&self) -> ByColour<Count> {
        self.counters.population().map(Count::from)
    }
}
