//! How a soup ends.

use crate::lab::IdentifyOptions;
use crate::lab::census::Limits;
use crate::lab::experiment::alone;
use crate::lab::identify::cycle::{self, Cycle};
use crate::rules::{Board, ByColour, Colour, Counters};
use crate::{Progress, Result};

/// A board at the first position that repeats an earlier one, colours included, where a round of Azart ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The generation of that position.
    pub generations: u64,
    /// Each side's counters in it.
    pub counters: ByColour<u64>,
    /// The points that each side has scored by then.
    pub reserve: ByColour<u64>,
}

impl Outcome {
    /// The side with more counters and reserve together, or `None` for a draw.
    #[inline]
    pub fn winner(&self) -> Option<Colour> {
        self.counters.plus(self.reserve).leader()
    }

    /// The definition, and the way for long cycles, which are rare. `None` is for a soup that is left undecided.
    pub(super) fn plainly(
        board: Board,
        start: &Counters,
        reach: Reach,
        progress: &Progress,
    ) -> Result<Option<Outcome>> {
        let cycle = cycle::find(board, start, reach.generations.max(reach.period), progress)?;
        let is_within = |cycle: &Cycle| cycle.settles <= reach.generations && cycle.period <= reach.period;
        let Some(generations) = cycle.filter(is_within).map(|cycle| cycle.settles + cycle.period) else {
            return Ok(None);
        };
        let (walker, reserve) = cycle::walk(board, start, generations, progress)?;
        Ok(Some(Outcome { generations, counters: walker.population(), reserve }))
    }

    /// The same for a board too large for the lanes.
    pub(super) fn alone(board: Board, start: &Counters, reach: Reach, progress: &Progress) -> Result<Option<Outcome>> {
        let Some(repeat) = alone::short_cycle(board, start, reach.generations, progress)? else {
            return Outcome::plainly(board, start, reach, progress);
        };
        let generations = repeat.settles + repeat.period;
        Ok(Some(Outcome { generations, counters: repeat.walker.population(), reserve: repeat.points }))
    }
}

/// A soup is undecided unless by this generation it is in a cycle of at most this period.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reach {
    pub generations: u64,
    pub period: u64,
}

impl Reach {
    /// That of `identify` under Life, and otherwise that of a census.
    pub fn on(board: Board) -> Reach {
        let usual = IdentifyOptions::default().limit(board);
        let within = |Limits { generations, period, .. }| Reach { generations, period };
        Limits::of(board).map_or(Reach { generations: usual, period: usual }, within)
    }
}
