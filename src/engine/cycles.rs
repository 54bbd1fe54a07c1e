//! Skipping whole cycles on a bounded board.
//!
//! Every position on a bounded board ends in a cycle. A [`Finder`] is shown only every [`STRIDE`]th
//! generation, so it finds a multiple of the period; any multiple serves for skipping.

use super::stepper::{Stepper, Tally, Totals};
use crate::cycle::Finder;
use crate::rules::{Board, ByColour, Counters, Position};
use crate::{Count, Progress, Result};

/// Generations between comparisons, and between looks at the cancel handle.
pub(super) const STRIDE: u64 = 64;

/// A shorter run is not worth a copy of the board.
const SHORTEST_SEARCH: u64 = 32 * STRIDE;

/// An engine for a bounded board.
pub(super) trait FiniteBoard: Send {
    type State: Send;

    fn run(&mut self, generations: u64) -> Tally;

    /// A copy of the counters to compare with later, unless the board is too large to keep one.
    fn state(&self) -> Option<Self::State>;

    fn is_in(&self, state: &Self::State) -> bool;

    fn counters(&self) -> Result<Counters>;

    fn population(&self) -> ByColour<u64>;
}

pub(super) struct SkippingCycles<B: FiniteBoard> {
    board: Board,
    engine: B,
    finder: Option<Finder<Option<B::State>>>,
    /// What has happened since the finder's remembered state.
    lap: Tally,
}

impl<B: FiniteBoard> SkippingCycles<B> {
    pub fn new(board: Board, engine: B) -> SkippingCycles<B> {
        SkippingCycles { board, engine, finder: None, lap: Tally::default() }
    }
}

impl<B: FiniteBoard> Stepper for SkippingCycles<B> {
    fn advance_some(&mut self, limit: &Count, totals: &mut Totals, _: &Progress) -> Result<()> {
        let small_limit = limit.to_u64().unwrap_or(u64::MAX);
        if self.finder.is_none() && small_limit >= SHORTEST_SEARCH {
            (self.finder, self.lap) = (Some(Finder::new(self.engine.state(), STRIDE)), Tally::default());
        }
        let generations = small_limit.min(STRIDE);
        let tally = self.engine.run(generations);
        totals.add(generations, tally);

        let Some(finder) = &mut self.finder else { return Ok(()) };
        self.lap += tally;
        let is_back = |state: &Option<_>| state.as_ref().is_some_and(|state| self.engine.is_in(state));
        if let Some(period) = finder.advance(generations, is_back) {
            let cycles = (&limit.0 - generations) / period;
            totals.generations.0 += &cycles * period;
            totals.points.white.0 += &cycles * self.lap.points.white;
            totals.points.black.0 += &cycles * self.lap.points.black;
            totals.reflections.0 += &cycles * self.lap.reflections;
            self.finder = None;
        } else if finder.is_due() {
            // Free the old copy before making the new one.
            finder.remember(None);
            finder.remember(self.engine.state());
            self.lap = Tally::default();
        }
        Ok(())
    }

    fn position(&self) -> Result<Position> {
        Position::new(self.board, self.engine.counters()?)
    }

    fn population(&self) -> ByColour<Count> {
        self.engine.population().map(Count::from)
    }
}
