//! Skipping whole cycles on a bounded board.
//!
//! Every position on a bounded board ends in a cycle. A [`Finder`] is shown only every [`STRIDE`]th
//! generation, so it finds a multiple of the period; any multiple serves for skipping.

use super::Survey;
use super::stepper::{Stepper, Tally, Totals};
use crate::cycle::Finder;
use crate::rules::{Board, ByColour, Counters, Position};
use crate::{Count, Error, Progress, Result, message};

/// Generations between comparisons, and between looks at the cancel handle.
pub(super) const STRIDE: u64 = 64;

/// A shorter run is not worth a copy of the board.
const SHORTEST_SEARCH: u64 = 32 * STRIDE;

/// Work is counted in squares times generations, and a small board as if it had this many squares.
const LEAST_SQUARES: u64 = 1 << 12;
/// A chaotic rule may have no cycle within reach. The search goes on for this much work, which is about a second...
const SEARCH_WORK: u64 = 1 << 34;
/// ...or for as many generations as a large soup takes to settle under a rule that lets it.
const SEARCH_GENERATIONS: u64 = 1 << 18;
/// After that, a run is refused if it has more work left than this, which is many hours.
const HOPELESS_WORK: u64 = 1 << 50;

/// An engine for a bounded board.
pub(super) trait FiniteBoard: Send {
    type State: Send;

    fn run(&mut self, generations: u64) -> Tally;

    /// A copy of the counters to compare with later, unless the board is too large to keep one.
    fn state(&self) -> Option<Self::State>;

    fn is_in(&self, state: &Self::State) -> bool;

    fn counters(&self) -> Result<Counters>;

    fn population(&self) -> ByColour<u64>;

    /// The survey of the generation that led here from `before`.
    fn survey(&self, before: &Self::State) -> Survey;
}

pub(super) struct SkippingCycles<B: FiniteBoard> {
    board: Board,
    engine: B,
    finder: Option<Finder<Option<B::State>>>,
    /// What has happened since the finder's remembered state.
    lap: Tally,
    /// For how many generations the finder has looked.
    searched: u64,
}

impl<B: FiniteBoard> SkippingCycles<B> {
    pub fn new(board: Board, engine: B) -> SkippingCycles<B> {
        SkippingCycles { board, engine, finder: None, lap: Tally::default(), searched: 0 }
    }

    /// Soups settle under Life, which is left alone.
    fn check_reach(&self, left: u64) -> Result<()> {
        let Some((rule, area)) = self.board.other_rule().zip(self.board.area()) else { return Ok(()) };
        let squares = (area.width() * area.height()).max(LEAST_SQUARES);
        match self.searched >= SEARCH_GENERATIONS.max(SEARCH_WORK / squares) && left > HOPELESS_WORK / squares {
            true => Err(Error::limit(message!("engine-no-cycle", rule = rule.to_string(), searched = self.searched))),
            false => Ok(()),
        }
    }
}

impl<B: FiniteBoard> Stepper for SkippingCycles<B> {
    fn advance_some(&mut self, limit: &Count, totals: &mut Totals, _: &Progress) -> Result<()> {
        let small_limit = limit.to_u64().unwrap_or(u64::MAX);
        if self.finder.is_none() && small_limit >= SHORTEST_SEARCH {
            (self.finder, self.lap) = (Some(Finder::new(self.engine.state(), STRIDE)), Tally::default());
        }
        self.check_reach(small_limit)?;
        let generations = small_limit.min(STRIDE);
        let tally = self.engine.run(generations);
        totals.add(generations, tally);

        let Some(finder) = &mut self.finder else { return Ok(()) };
        self.lap += tally;
        self.searched += generations;
        let is_back = |state: &Option<_>| state.as_ref().is_some_and(|state| self.engine.is_in(state));
        if let Some(period) = finder.advance(generations, is_back) {
            let cycles = (&limit.0 - generations) / period;
            totals.generations.0 += &cycles * period;
            totals.points.white.0 += &cycles * self.lap.points.white;
            totals.points.black.0 += &cycles * self.lap.points.black;
            totals.reflections.0 += &cycles * self.lap.reflections;
            (self.finder, self.searched) = (None, 0);
        } else if finder.is_due() {
            // Free the old copy before making the new one.
            finder.remember(None);
            finder.remember(self.engine.state());
            self.lap = Tally::default();
        }
        Ok(())
    }

    fn advance_and_survey(&mut self, generations: u64, totals: &mut Totals) -> Option<Survey> {
        let before = self.engine.state()?;
        totals.add(generations, self.engine.run(generations));
        // The search for a cycle counts on seeing every step.
        self.finder = None;
        Some(self.engine.survey(&before))
    }

    fn position(&self) -> Result<Position> {
        Position::new(self.board, self.engine.counters()?)
    }

    fn population(&self) -> ByColour<Count> {
        self.engine.population().map(Count::from)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ErrorKind;
    use crate::rules::Border;

    /// A board that does nothing but come back after `period` generations.
    struct Clock {
        time: u64,
        period: u64,
    }

    impl FiniteBoard for Clock {
        type State = u64;

        fn run(&mut self, generations: u64) -> Tally {
            self.time = (self.time + generations) % self.period;
            Tally::default()
        }

        fn state(&self) -> Option<u64> {
            Some(self.time)
        }

        fn is_in(&self, state: &u64) -> bool {
            self.time == *state
        }

        fn counters(&self) -> Result<Counters> {
            Ok(Counters::default())
        }

        fn population(&self) -> ByColour<u64> {
            ByColour::default()
        }

        fn survey(&self, _: &u64) -> Survey {
            Survey::default()
        }
    }

    fn run(rule: &str, period: u64, generations: &str) -> Result<()> {
        let board = Board::new(256, 256, Border::Torus)?.with_rule(rule.parse()?)?;
        let mut stepper = SkippingCycles::new(board, Clock { time: 0, period });
        let (goal, mut totals) = (generations.parse::<Count>()?, Totals::default());
        while let Some(left) = goal.checked_sub(&totals.generations).filter(|left| !left.is_zero()) {
            stepper.advance_some(&left, &mut totals, &Progress::new())?;
        }
        Ok(())
    }

    #[test]
    fn a_run_that_only_a_cycle_could_finish_is_refused_if_none_shows() {
        let error = run("B25/S14", 1 << 20, "2^100").unwrap_err();
        assert!(error.kind() == ErrorKind::Limit && error.to_string().contains("no cycle"), "{error}");
        assert!(run("B25/S14", 1 << 10, "2^100").is_ok());
        assert!(run("B25/S14", 1 << 20, "2^19").is_ok());
        assert!(run("Life", 1 << 20, "2^100").is_ok());
    }
}
