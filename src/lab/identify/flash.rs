//! Flashes: figures in a corner that score again and again.
//!
//! A *burst* is two or more points that land in the 3×3 squares of one corner, each at most four generations after
//! the last. If the cycle scores, the position is a flash of the second kind when the cycle is one endless burst.
//! Otherwise it is a flash when a burst begins by generation 4: of the first kind if something remains, and of the
//! third if nothing does.

use std::ops::RangeInclusive;

use crate::engine::walker::Walker;
use crate::rules::{Board, Border, Counters, Fate, Square, step};
use crate::{Progress, Result};

/// The most generations from one point of a burst to the next, and from the start to a flash's first point.
pub(in crate::lab) const LONGEST_PAUSE: u64 = 4;
const CORNER_SIDE: u64 = 3;

/// The points that make a position a flash, in one corner.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Burst {
    /// The square in the very corner.
    pub corner: Square,
    /// From the generation of its first point to that of its last. An endless burst has none.
    pub generations: Option<RangeInclusive<u64>>,
    /// The points of both sides; for an endless burst, those of one period.
    pub points: u64,
}

/// One corner's points from the start until their first long pause. Generations count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::lab) struct Streak {
    pub first: u64,
    pub last: u64,
    pub points: u64,
}

impl Streak {
    /// Whether a point in this generation would belong to it.
    pub fn reaches(self, generation: u64) -> bool {
        generation <= self.last + LONGEST_PAUSE
    }

    pub fn is_burst(self) -> bool {
        self.points >= 2
    }
}

/// The corner whose 3×3 squares hold this one, as an index into [`corners`]. Where corners overlap, a square
/// belongs to the nearest, and a middle line to the left or the lower one.
pub(in crate::lab) fn corner_of(board: Board, square: Square) -> Option<usize> {
    let (area, (file, rank)) = (board.area()?, board.file_and_rank(square));
    let half = |along: u64, size: u64| (along.min(size - 1 - along) < CORNER_SIDE).then_some(2 * along >= size);
    let (is_right, is_top) = (half(file as u64, area.width())?, half(rank as u64, area.height())?);
    Some(2 * usize::from(is_right) + usize::from(is_top))
}

/// On a chessboard a1, a8, h1 and h8. Only a mirror board can score in them.
fn corners(board: Board) -> Option<[Square; 4]> {
    let area = board.area().filter(|_| board.border() == Some(Border::Mirror))?;
    let (start, end) = (area.top_left(), area.bottom_right());
    Some([Square::new(start.x, end.y), start, end, Square::new(end.x, start.y)])
}

/// The bursts that begin by generation 4, of counters whose cycle scores nothing.
pub(in crate::lab) fn opening_bursts(
    board: Board,
    start: &Counters,
    settles: u64,
    progress: &Progress,
) -> Result<Vec<Burst>> {
    let burst = |(corner, streak): (Square, Streak)| {
        let generations = Some(streak.first..=streak.last);
        streak.is_burst().then_some(Burst { corner, generations, points: streak.points })
    };
    Ok(streaks(board, start, settles, progress)?.into_iter().filter_map(burst).collect())
}

/// The endless bursts of counters that are in their cycle.
pub(in crate::lab) fn endless_bursts(
    board: Board,
    settled: &Counters,
    period: u64,
    progress: &Progress,
) -> Result<Vec<Burst>> {
    let burst = |(corner, streak): (Square, Streak)| {
        let goes_round = streak.points > 0 && streak.reaches(streak.first + period);
        goes_round.then_some(Burst { corner, generations: None, points: streak.points })
    };
    Ok(streaks(board, settled, period, progress)?.into_iter().filter_map(burst).collect())
}

/// Each corner and its streak, within so many generations.
fn streaks(board: Board, start: &Counters, generations: u64, progress: &Progress) -> Result<Vec<(Square, Streak)>> {
    let Some(corners) = corners(board) else { return Ok(Vec::new()) };
    let (mut walker, mut streaks) = (Walker::new(board, start)?, [Streak::default(); 4]);
    for generation in 1..=generations {
        if !streaks.iter().any(|streak| streak.reaches(generation)) {
            break;
        }
        progress.check()?;
        let before = walker.counters_of_outer_rows(CORNER_SIDE + 1)?;
        let points = walker.run(1).points;
        if points.white + points.black == 0 {
            continue;
        }
        let births = step(board, &near_corners(&before, corners)).births;
        let scored = births.iter().filter(|birth| birth.fate == Fate::Reserve);
        for corner in scored.filter_map(|birth| corner_of(board, birth.square)) {
            let streak = &mut streaks[corner];
            if streak.reaches(generation) {
                let first = if streak.points == 0 { generation } else { streak.first };
                *streak = Streak { first, last: generation, points: streak.points + 1 };
            }
        }
    }
    Ok(corners.into_iter().zip(streaks).collect())
}

/// The counters that can have a part in a birth in a corner.
fn near_corners(all: &Counters, corners: [Square; 4]) -> Counters {
    let is_near = |one: Square, other: Square| one.x.abs_diff(other.x).max(one.y.abs_diff(other.y)) <= CORNER_SIDE;
    all.iter().filter(|&(square, _)| corners.iter().any(|&corner| is_near(square, corner))).collect()
}
