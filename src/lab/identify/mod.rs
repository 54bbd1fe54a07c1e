//! What a position becomes.

mod bounded;
pub(crate) mod cycle;
mod escape;
mod json;
mod plane;
#[cfg(test)]
mod tests;
mod words;

use super::ColourFate;
use super::objects::{self, Kind, Object, Role, Velocity};
use crate::rules::{Board, Counters, Position, Square};
use crate::{Count, Progress, Result};

/// A cycle is kept in memory, to be split, only if its phases have at most so many counters in all.
const MOST_KEPT_COUNTERS: u64 = 1 << 22;

/// How hard [`identify`] tries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct IdentifyOptions {
    limit: Option<u64>,
}

impl IdentifyOptions {
    /// Gives up on a position that takes longer than this to settle, or has a longer period.
    pub fn with_limit(self, generations: u64) -> IdentifyOptions {
        IdentifyOptions { limit: Some(generations) }
    }

    /// The limit on this board. By default it is 50,000 on the plane, and on a bounded board 2^36
    /// divided by the number of squares, but from 50,000 to 10,000,000.
    pub fn limit(&self, board: Board) -> u64 {
        let by_area = board.area().map_or(0, |area| (1 << 36) / (area.width() * area.height()));
        self.limit.unwrap_or(by_area.clamp(50_000, 10_000_000)).clamp(1, 1 << 60)
    }
}

/// What a position becomes. Generations count from the position given.
///
/// On the plane, escaping spaceships are listed among the objects, and the other fields describe what
/// they leave behind. A period that is undecided is 0 here and `null` in JSON.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Identification {
    /// What it ends as.
    pub kind: Kind,
    /// The first generation whose shape belongs to the cycle.
    pub settles: u64,
    /// The period of the shape.
    pub period: u64,
    /// What becomes of the colours, unless nothing is left or it is undecided.
    pub colour: Option<ColourFate>,
    /// The first generation that belongs to the coloured cycle.
    pub colour_settles: u64,
    /// The period of the coloured position, a multiple of the period.
    pub colour_period: u64,
    /// The points that both sides together score in one period.
    pub points_per_period: u64,
    /// The births reflected in one period.
    pub reflections_per_period: u64,
    /// What the cycle does with reflections, if it has any.
    pub role: Option<Role>,
    /// The kind of flash: 1 if scoring stops and something remains, 2 if it never stops, 3 if everything dies.
    pub flash: Option<u8>,
    /// The squares on which an absorber's reflections land, in order.
    pub absorption_zone: Vec<Square>,
    /// The squares that change in the cycle or receive a reflection, in order.
    pub pulsation_zone: Vec<Square>,
    /// Whether the cycle would be different on the plane.
    pub needs_border: bool,
    /// How it moves, if it is a spaceship.
    pub velocity: Option<Velocity>,
    /// The number of spaceships set aside.
    pub escaping: u64,
    /// After how many generations the search for a cycle, or only for a coloured one, was given up.
    pub undecided_after: Option<u64>,
    /// The independent parts of the final position. There are none if the cycle is too large to split.
    pub objects: Vec<Object>,
    /// The first position of the coloured cycle; failing that, of the cycle; failing that, the last one reached.
    pub position: Position,
    /// The generation of the position asked about, from which the fields above count.
    started: Count,
}

impl Identification {
    fn undecided(position: Position, after: u64) -> Identification {
        Identification {
            kind: Kind::Undecided,
            settles: 0,
            period: 0,
            colour: None,
            colour_settles: 0,
            colour_period: 0,
            points_per_period: 0,
            reflections_per_period: 0,
            role: None,
            flash: None,
            absorption_zone: Vec::new(),
            pulsation_zone: Vec::new(),
            needs_border: false,
            velocity: None,
            escaping: 0,
            undecided_after: Some(after),
            objects: Vec::new(),
            started: Count::ZERO,
            position,
        }
    }
}

/// Runs a position until it repeats, and says what it has become. Memory does not grow with its lifetime.
///
/// ```
/// use lifeplus::lab::{IdentifyOptions, Kind, identify};
/// use lifeplus::rules::{Board, Colour, Position};
/// use lifeplus::Progress;
///
/// let board = Board::CHESS;
/// let chain = (2..6).map(|rank| (board.square(3, rank), Colour::White)).collect();
/// let found = identify(&Position::new(board, chain)?, &IdentifyOptions::default(), &Progress::new())?;
/// assert_eq!((found.kind, found.settles), (Kind::StillLife, 2));
/// assert_eq!(found.objects[0].code, "xs6_696");
/// # Ok::<(), lifeplus::Error>(())
/// ```
pub fn identify(position: &Position, options: &IdentifyOptions, progress: &Progress) -> Result<Identification> {
    let limit = options.limit(position.board());
    let found = match position.board().area() {
        Some(area) => bounded::identify(position, area, limit, progress),
        None => plane::identify(position, limit, progress),
    };
    progress.report(1.0);
    Ok(Identification { started: position.generation().clone(), ..found? })
}

/// The objects of a cycle. `coloured` holds the colours of its first phase, if they have settled.
pub(super) fn objects_of(
    board: Board,
    phases: &[Counters],
    coloured: Option<&Counters>,
    progress: &Progress,
) -> Result<Vec<Object>> {
    let object = |part: Vec<Counters>| {
        progress.check()?;
        let own = |all: &Counters| part[0].iter().filter_map(|(square, _)| Some((square, all.get(square)?))).collect();
        let colour = coloured.map_or(Ok(None), |all| objects::colour_fate(board, &own(all), progress))?;
        Ok(Object::new(objects::classify(board, &part), &part[0], colour))
    };
    objects::split(board, phases, progress)?.into_iter().map(object).collect()
}

/// The squares that hold a counter in just one of two phases.
fn differences<'a>(one: &'a Counters, other: &'a Counters) -> impl Iterator<Item = Square> + 'a {
    let only = |these: &'a Counters, those: &'a Counters| {
        these.iter().map(|(square, _)| square).filter(move |&square| those.get(square).is_none())
    };
    only(one, other).chain(only(other, one))
}
