//! A shape's history up to its first repeat, as circuits.

use std::ops::Range;

use foldhash::{HashMap, HashMapExt};

use super::circuit::Circuit;
use crate::rules::{Board, Colour, Position, Square, Step, step};
use crate::{Error, Progress, Result, message};

/// The history is kept whole, so the populations of all its generations may add up to this at most.
const MOST_COUNTER_GENERATIONS: u64 = 2_000_000;

pub(super) struct Shape {
    pub board: Board,
    pub start: Vec<Square>,
    /// The squares of the first generation of the final cycle.
    pub settled: Vec<Square>,
    /// The generations of the final cycle's first turn.
    pub cycle: Range<usize>,
    /// From the start to its return, if it returns even for a while, as a glider does before it
    /// meets a wall. Otherwise the same as `cycle`.
    pub first_cycle: Range<usize>,
    /// For each of the two: the circuit up to its first generation, and the circuit round it.
    pub circuits: [Circuit; 2],
    pub first_circuits: [Circuit; 2],
}

impl Shape {
    pub fn of(position: &Position, progress: &Progress) -> Result<Shape> {
        let too_long = |generations: usize| {
            Error::limit(message!("colourings-no-repeat", generations = generations, limit = MOST_COUNTER_GENERATIONS))
        };
        let population = position.population();
        let mut work = (&population.white + &population.black).to_u64().unwrap_or(u64::MAX);
        match work {
            0 => return Err(Error::invalid(message!("colourings-empty"))),
            1..=MOST_COUNTER_GENERATIONS => {}
            _ => return Err(too_long(0)),
        }
        let (board, start) = (position.board(), position.counters()?.into_owned().painted(Colour::White));
        let (mut steps, mut seen, mut returns, figure) = (Vec::<Step>::new(), HashMap::new(), None, start.at_origin());
        let cycle = loop {
            progress.check()?;
            let (generation, counters) = (steps.len(), steps.last().map_or(&start, |step| &step.counters));
            let moved = counters.at_origin();
            returns = returns.or((generation > 0 && moved == figure).then_some(generation));
            if let Some(earlier) = seen.insert(if board == Board::PLANE { moved } else { counters.clone() }, generation)
            {
                break earlier..generation;
            }
            work += counters.len();
            if work > MOST_COUNTER_GENERATIONS {
                return Err(too_long(generation));
            }
            steps.push(step(board, counters));
        };

        let at = |generation: usize| generation.checked_sub(1).map_or(&start, |index| &steps[index].counters);
        let circuits = |turn: &Range<usize>| {
            [Circuit::new(&start, &steps[..turn.start]), Circuit::new(at(turn.start), &steps[turn.clone()])]
        };
        let squares = |generation| at(generation).iter().map(|(square, _)| square).collect();
        let first_cycle = returns.map_or(cycle.clone(), |generation| 0..generation);
        let (circuits, first_circuits) = (circuits(&cycle), circuits(&first_cycle));
        Ok(Shape {
            board,
            start: squares(0),
            settled: squares(cycle.start),
            cycle,
            first_cycle,
            circuits,
            first_circuits,
        })
    }
}
