//! What the phases of a cycle show, on any board.

use crate::lab::objects::{self, Object};
use crate::rules::{Board, Counters, Square};
use crate::{Progress, Result};

/// A cycle is kept in memory, to be split, only if its phases have at most so many counters in all.
pub(super) const MOST_KEPT_COUNTERS: u64 = 1 << 22;

/// The objects of a cycle. `coloured` holds the colours of its first phase, if they have settled.
pub(in crate::lab) fn objects_of(
    board: Board,
    phases: &[Counters],
    coloured: Option<&Counters>,
    progress: &Progress,
) -> Result<Vec<Object>> {
    let object = |part: Vec<Counters>| {
        progress.check()?;
        let own = |all: &Counters| part[0].iter().filter_map(|(square, _)| Some((square, all.get(square)?))).collect();
        let colour = coloured.map_or(Ok(None), |all| objects::colour_fate(board, &own(all), progress))?;
        Ok(Object::new(objects::classify(board, &part, progress)?, &part[0], colour))
    };
    objects::split(board, phases, progress)?.into_iter().map(object).collect()
}

/// The squares that hold a counter in just one of two phases.
pub(super) fn differences<'a>(one: &'a Counters, other: &'a Counters) -> impl Iterator<Item = Square> + 'a {
    let only = |these: &'a Counters, those: &'a Counters| {
        these.iter().map(|(square, _)| square).filter(move |&square| those.get(square).is_none())
    };
    only(one, other).chain(only(other, one))
}
