//! Patterns that repeat on the plane, in place or moving.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::HashMap;

use super::Velocity;
use super::split::Groups;
use crate::rules::{Board, Border, Colour, Counters, Rect, Square, step};

/// A small spaceship is one of at most so many counters, which repeats within so many generations.
const SMALL_POPULATION: u64 = 80;
const SMALL_PERIOD: usize = 48;

/// One period of a pattern on the plane, and how far it has moved by the end.
#[derive(Clone, Debug)]
pub(crate) struct Track {
    pub phases: Vec<Counters>,
    pub shift: (i64, i64),
}

impl Track {
    /// Follows a pattern until it repeats, or until `keep_on` refuses the phase of some generation.
    pub fn follow(first: &Counters, mut keep_on: impl FnMut(usize, &Counters) -> bool) -> Option<Track> {
        let mut phases = vec![first.clone()];
        loop {
            let next = step(Board::PLANE, phases.last()?).counters;
            if !keep_on(phases.len(), &next) {
                return None;
            }
            match Track::shift_between(first, &next) {
                Some(shift) => return Some(Track { phases, shift }),
                None => phases.push(next),
            }
        }
    }

    /// The track of these counters, if they are a small spaceship.
    pub fn of_small_ship(first: &Counters) -> Option<Track> {
        let is_small = |time, phase: &Counters| time <= SMALL_PERIOD && (1..=SMALL_POPULATION).contains(&phase.len());
        is_small(0, first).then(|| Track::follow(first, is_small)).flatten().filter(Track::moves)
    }

    /// How far `first` must move to become `later`, if it can.
    pub fn shift_between(first: &Counters, later: &Counters) -> Option<(i64, i64)> {
        let Some(((from, _), (to, _))) = first.iter().next().zip(later.iter().next()) else {
            return (first == later).then_some((0, 0));
        };
        let (dx, dy) = (to.x.checked_sub(from.x)?, to.y.checked_sub(from.y)?);
        let moved = first.iter().map(|(square, colour)| (square.offset(dx, dy), colour));
        moved.eq(later.iter()).then_some((dx, dy))
    }

    pub fn period(&self) -> u64 {
        self.phases.len() as u64
    }

    pub fn moves(&self) -> bool {
        self.shift != (0, 0)
    }

    pub fn velocity(&self) -> Option<Velocity> {
        self.moves().then(|| Velocity { dx: self.shift.0, dy: self.shift.1, period: self.period() })
    }

    /// The counters so many generations after the first phase, or before it.
    pub fn at(&self, time: i64) -> impl Iterator<Item = (Square, Colour)> + '_ {
        let period = self.phases.len() as i64;
        let (laps, phase) = (time.div_euclid(period), &self.phases[time.rem_euclid(period) as usize]);
        phase.iter().map(move |(square, colour)| (square.offset(laps * self.shift.0, laps * self.shift.1), colour))
    }

    /// The same track without colour, whose period may be shorter.
    pub fn shape(&self) -> Track {
        let mut phases: Vec<Counters> = self.phases.iter().map(shape).collect();
        let repeat = (1..phases.len()).find_map(|time| Some((time, Track::shift_between(&phases[0], &phases[time])?)));
        let (period, shift) = repeat.unwrap_or((phases.len(), self.shift));
        phases.truncate(period);
        Track { phases, shift }
    }

    /// The box around all phases.
    pub fn bounds(&self) -> Option<Rect> {
        self.phases.iter().filter_map(Counters::bounds).reduce(Rect::union)
    }
}

/// The counters without their colours.
pub(crate) fn shape(counters: &Counters) -> Counters {
    counters.clone().painted(Colour::White)
}

/// The groups of counters that are near enough to share a neighbour, in reading order.
pub(crate) fn clusters(board: Board, counters: &Counters) -> Vec<Counters> {
    let numbers: HashMap<Square, usize> = counters.iter().map(|(square, _)| square).zip(0..).collect();
    let mut groups = Groups::new(numbers.len());
    for (&square, &number) in &numbers {
        let reach = Rect::spanning(square.offset(-2, 0), square.offset(2, 2)).squares();
        reach.filter_map(|near| numbers.get(&board.wrap(near))).for_each(|&other| groups.join(number, other));
    }
    let mut members = BTreeMap::<usize, Vec<_>>::new();
    counters
        .iter()
        .enumerate()
        .for_each(|(number, counter)| members.entry(groups.root(number)).or_default().push(counter));
    members.into_values().map(Counters::from_iter).collect()
}

/// The counters on the plane. A torus is cut open where they leave the widest gaps.
pub(crate) fn lifted(board: Board, counters: &Counters) -> Counters {
    let Some(area) = board.area().filter(|_| board.border() == Some(Border::Torus)) else { return counters.clone() };
    let (width, height) = (area.width() as i64, area.height() as i64);
    let (left, _) = widest_gap(counters.iter().map(|(square, _)| square.x), width);
    let (top, _) = widest_gap(counters.iter().map(|(square, _)| square.y), height);
    let lift = |at: Square| Square::new(left + (at.x - left).rem_euclid(width), top + (at.y - top).rem_euclid(height));
    counters.iter().map(|(square, colour)| (lift(square), colour)).collect()
}

/// Among lines taken on a ring of `size`: the one after the widest gap, and the number of lines in that gap.
pub(super) fn widest_gap(taken: impl Iterator<Item = i64>, size: i64) -> (i64, i64) {
    let taken: BTreeSet<i64> = taken.collect();
    let before = taken.last().map(|last| last - size).into_iter().chain(taken.iter().copied());
    taken
        .iter()
        .zip(before)
        .map(|(&line, before)| (line, line - before - 1))
        .max_by_key(|gap| gap.1)
        .unwrap_or((0, size))
}
