//! An 8×8 board in one `u64` a plane, or one such board in each lane of a vector.
//!
//! A square is bit `8 * row + column`, counted from the top left: a8 is bit 0 and h1 bit 63.

use super::any_rule::{self, Circuit};
use super::cycles::FiniteBoard;
use super::logic::{Reflected, Row, Sums, Triad, both_planes, reflect};
use super::stepper::Tally;
use super::{Survey, Surveyor};
use crate::Result;
use crate::rules::{Border, ByColour, Counters, CountersBuilder, Rule, Square, Word};
use crate::simd::Vector;

pub(crate) const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
pub(crate) const LAST_COLUMN: u64 = FIRST_COLUMN << 7;
const FIRST_ROW: u64 = 0xff;
pub(crate) const LAST_ROW: u64 = FIRST_ROW << 56;

/// The top-left square of any 8×8 board.
const CORNER: Square = Square::new(-4, -4);

/// The bit of a square on the board.
pub(crate) fn bit_of(square: Square) -> u32 {
    (8 * (square.y - CORNER.y) + square.x - CORNER.x) as u32
}

pub(crate) fn square_of(bit: u32) -> Square {
    CORNER.offset((bit % 8).into(), (bit / 8).into())
}

/// The counters must be on an 8×8 board.
pub(crate) fn planes_of(counters: &Counters) -> Word {
    counters
        .iter()
        .fold(Word::default(), |planes, (square, colour)| planes.under(Word::of(colour, 1 << bit_of(square))))
}

pub(crate) fn counters_of(planes: Word) -> Counters {
    let mut builder = CountersBuilder::default();
    (0..8).for_each(|row| builder.add_word(square_of(8 * row), planes.map(|plane| plane >> (8 * row) & FIRST_ROW)));
    builder.finish()
}

/// One generation of each lane's board.
#[inline(always)]
pub(crate) fn step<V: Vector>(before: Word<V>, border: Border) -> (Word<V>, Reflected<V>) {
    let wrap = border == Border::Torus;
    let row = Row::new(both_planes!(before => west(before, wrap)), before, both_planes!(before => east(before, wrap)));
    let Sums { low, high } = row.sums;
    let above = Sums { low: both_planes!(low => north(low, wrap)), high: both_planes!(high => north(high, wrap)) };
    let below = Sums { low: both_planes!(low => south(low, wrap)), high: both_planes!(high => south(high, wrap)) };
    let mut after = row.next(&above, &below);
    if border != Border::Mirror {
        let none = V::zero();
        return (after, Reflected { from_rank: none, from_file: none, points: Word { alive: none, black: none } });
    }

    let (rank, file, corner_is_black) = triads(before);
    let reflected = reflect(before.alive, &mut after, rank, file, corner_is_black);
    (after, reflected)
}

/// One generation under a rule other than Life.
pub(crate) fn step_under(circuit: &Circuit, before: Word, border: Border) -> (Word, Tally) {
    let wrap = border == Border::Torus;
    let row = |at: Word| any_rule::Row::new(at.map(|plane| west(plane, wrap)), at, at.map(|plane| east(plane, wrap)));
    let (above, below) = (before.map(|plane| north(plane, wrap)), before.map(|plane| south(plane, wrap)));
    let (mut after, mut tally) = (circuit.next(&row(above), &row(before), &row(below)), Tally::default());
    if border == Border::Mirror && circuit.reflects() {
        let (rank, file, corner_is_black) = triads(before);
        for reflected in any_rule::reflect(before.alive, &mut after, rank, file, corner_is_black) {
            tally += reflected.tally();
        }
    }
    (after, tally)
}

/// The triads on the edge ranks and files, and the colour of each corner square, all on the squares that they reflect to.
#[inline(always)]
fn triads<V: Vector>(before: Word<V>) -> (Triad<V>, Triad<V>, V) {
    let ranks = both_planes!(before => (before & V::splat(FIRST_ROW)).shl(8) | (before & V::splat(LAST_ROW)).shr(8));
    let files = both_planes!(before => files_moved_in(before));
    let rank = Triad::new(both_planes!(ranks => ranks.shl(1)), ranks, both_planes!(ranks => ranks.shr(1)));
    let file = Triad::new(both_planes!(files => files.shl(8)), files, both_planes!(files => files.shr(8)));
    (rank, file, files_moved_in(ranks.black))
}

#[inline(always)]
fn files_moved_in<V: Vector>(plane: V) -> V {
    (plane & V::splat(FIRST_COLUMN)).shl(1) | (plane & V::splat(LAST_COLUMN)).shr(1)
}

/// The squares and their neighbours, without wrapping.
#[inline(always)]
pub(crate) fn spread(plane: u64) -> u64 {
    let wide = plane | west(plane, false) | east(plane, false);
    wide | north(wide, false) | south(wide, false)
}

/// Each square's western neighbour.
#[inline(always)]
fn west<V: Vector>(plane: V, wrap: bool) -> V {
    let inside = plane.shl(1).and_not(V::splat(FIRST_COLUMN));
    if wrap { inside | plane.shr(7) & V::splat(FIRST_COLUMN) } else { inside }
}

#[inline(always)]
fn east<V: Vector>(plane: V, wrap: bool) -> V {
    let inside = plane.shr(1).and_not(V::splat(LAST_COLUMN));
    if wrap { inside | plane.shl(7) & V::splat(LAST_COLUMN) } else { inside }
}

#[inline(always)]
fn north<V: Vector>(plane: V, wrap: bool) -> V {
    if wrap { plane.shl(8) | plane.shr(56) } else { plane.shl(8) }
}

#[inline(always)]
fn south<V: Vector>(plane: V, wrap: bool) -> V {
    if wrap { plane.shr(8) | plane.shl(56) } else { plane.shr(8) }
}

/// The dense engine's path for 8×8.
pub(super) struct Chessboard {
    border: Border,
    circuit: Option<Circuit>,
    pub planes: Word,
}

impl Chessboard {
    pub fn new(border: Border, rule: Rule, counters: &Counters) -> Chessboard {
        Chessboard { border, circuit: Circuit::of(rule), planes: planes_of(counters) }
    }
}

impl FiniteBoard for Chessboard {
    type State = Word;

    fn run(&mut self, generations: u64) -> Tally {
        let mut tally = Tally::default();
        if let Some(circuit) = &self.circuit {
            for _ in 0..generations {
                let (after, more) = step_under(circuit, self.planes, self.border);
                self.planes = after;
                tally += more;
            }
            return tally;
        }
        for _ in 0..generations {
            let (after, reflected) = step(self.planes, self.border);
            self.planes = after;
            if reflected.from_rank | reflected.from_file != 0 {
                tally += reflected.tally();
            }
        }
        tally
    }

    fn state(&self) -> Option<Word> {
        Some(self.planes)
    }

    fn is_in(&self, state: &Word) -> bool {
        self.planes == *state
    }

    fn counters(&self) -> Result<Counters> {
        Ok(counters_of(self.planes))
    }

    fn survey(&self, before: &Word) -> Survey {
        let (wrap, mut surveyor) = (self.border == Border::Torus, Surveyor::new());
        let below = self.planes.map(|plane| south(plane, wrap));
        let east_of = |planes: Word| planes.map(|plane| east(plane, wrap));
        surveyor.add_changes(before.alive, self.planes.alive);
        surveyor.add_pairs(
            self.planes,
            [east_of(self.planes), below.map(|plane| west(plane, wrap)), below, east_of(below)],
        );
        surveyor.finish()
    }

    fn population(&self) -> ByColour<u64> {
        let black = u64::from(self.planes.black.count_ones());
        ByColour { white: u64::from(self.planes.alive.count_ones()) - black, black }
    }
}
