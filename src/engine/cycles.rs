//! Skipping whole cycles on a bounded board.
//!
//! Every position on a bounded board ends in a cycle. Brent's method finds it with one remembered
//! state: compare each new state with it, and remember afresh after twice as long each time. States
//! are compared only every [`STRIDE`] generations, which finds a multiple of the period; any
//! multiple serves for skipping.

use super::stepper::{Stepper, Tally, Totals};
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
    memory: Option<Memory<B::State>>,
}

/// An earlier state, and what has happened since.
struct Memory<S> {
    state: S,
    age: u64,
    lifetime: u64,
    tally: Tally,
}

impl<B: FiniteBoard> SkippingCycles<B> {
    pub fn new(board: Board, engine: B) -> SkippingCycles<B> {
        SkippingCycles { board, engine, memory: None }
    }

    fn remember(&mut self, lifetime: u64) {
        // Free the old copy before making the new one.
        self.memory = None;
        self.memory = self.engine.state().map(|state| Memory { state, age: 0, lifetime, tally: Tally::default() });
    }
}

impl<B: FiniteBoard> Stepper for SkippingCycles<B> {
    fn advance_some(&mut self, limit: &Count, totals: &mut Totals, _: &Progress) -> Result<()> {
        let small_limit = limit.to_u64().unwrap_or(u64::MAX);
        if self.memory.is_none() && small_limit >= SHORTEST_SEARCH {
            self.remember(STRIDE);
        }
        let generations = small_limit.min(STRIDE);
        let tally = self.engine.run(generations);
        totals.add(generations, tally);

        let Some(memory) = &mut self.memory else { return Ok(()) };
        memory.age += generations;
        memory.tally += tally;
        if self.engine.is_in(&memory.state) {
            let cycles = (&limit.0 - generations) / memory.age;
            totals.generations.0 += &cycles * memory.age;
            totals.points.white.0 += &cycles * memory.tally.points.white;
            totals.points.black.0 += &cycles * memory.tally.points.black;
            totals.reflections.0 += &cycles * memory.tally.reflections;
            self.memory = None;
        } else if memory.age >= memory.lifetime {
            let lifetime = 2 * memory.lifetime;
            self.remember(lifetime);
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
