//! The rules as logic on bit planes: every fast engine's arithmetic, written once.
//!
//! Each bit position is an independent square. The caller lines up its neighbours.

use super::stepper::Tally;
use crate::rules::Word;
use crate::simd::Vector;

/// Applies one expression to both planes of a [`Word`]. A closure would not be reliably inlined.
macro_rules! both_planes {
    ($($word:ident),+ => $body:expr) => {
        $crate::rules::Word {
            alive: { $(let $word = $word.alive;)+ $body },
            black: { $(let $word = $word.black;)+ $body },
        }
    };
}
pub(crate) use both_planes;

/// Three squares side by side, added up. One row's sums serve three rows of output.
#[derive(Clone, Copy)]
pub(crate) struct Sums<V> {
    /// The low and high bits of the number of counters, and of black counters, on the three.
    pub ones: Word<V>,
    pub twos: Word<V>,
}

/// A row's [`Sums`], and what else is needed when it is the row being decided.
#[derive(Clone, Copy)]
pub(crate) struct Row<V> {
    pub sums: Sums<V>,
    centre: Word<V>,
    /// The low and high bits of the number of counters on the two outer squares.
    side_ones: V,
    side_twos: V,
}

impl<V: Vector> Row<V> {
    #[inline(always)]
    pub fn new(west: Word<V>, centre: Word<V>, east: Word<V>) -> Row<V> {
        let ones = both_planes!(west, east, centre => V::parity(west, east, centre));
        let twos = both_planes!(west, east, centre => V::majority(west, east, centre));
        Row {
            sums: Sums { ones, twos },
            centre,
            side_ones: west.alive ^ east.alive,
            side_twos: west.alive & east.alive,
        }
    }

    /// Rules 1 to 4. A one-colour caller drops `black`, and the compiler drops its cost.
    #[inline(always)]
    pub fn next(&self, above: &Sums<V>, below: &Sums<V>) -> Word<V> {
        let odd = V::parity(above.ones.alive, self.side_ones, below.ones.alive);
        let carry = V::majority(above.ones.alive, self.side_ones, below.ones.alive);
        let two_or_three = V::exactly_one(above.twos.alive, self.side_twos, below.twos.alive, carry);
        let alive = two_or_three & (odd | self.centre.alive);

        // A newborn has three parents, so "at least two are black" is all there is to know.
        let black_carry = V::majority(above.ones.black, self.sums.ones.black, below.ones.black);
        let born_black = above.twos.black | self.sums.twos.black | below.twos.black | black_carry;
        Word { alive, black: alive & (self.centre.black | born_black.and_not(self.centre.alive)) }
    }
}

/// Three counters in a line on the edge, whose child is reflected onto this square.
#[derive(Clone, Copy)]
pub(crate) struct Triad<V> {
    /// Where all three stand; the other fields mean nothing elsewhere.
    pub full: V,
    black: V,
    odd_blacks: V,
}

impl<V: Vector> Triad<V> {
    #[inline(always)]
    pub fn new(a: Word<V>, b: Word<V>, c: Word<V>) -> Triad<V> {
        let full = a.alive & b.alive & c.alive;
        Triad {
            full,
            black: V::majority(a.black, b.black, c.black) & full,
            odd_blacks: V::parity(a.black, b.black, c.black),
        }
    }
}

/// What the mirrors did in one generation, square by square.
#[derive(Clone, Copy)]
pub(crate) struct Reflected<V> {
    /// The squares that received a reflection from the top or bottom edge.
    pub from_rank: V,
    /// The squares that received one from the left or right edge.
    pub from_file: V,
    /// The counters sent to the reserves, each on the square of its double birth.
    pub points: Word<V>,
}

impl Reflected<u64> {
    #[inline(always)]
    pub(crate) fn tally(self) -> Tally {
        let (all, black) = (u64::from(self.points.alive.count_ones()), u64::from(self.points.black.count_ones()));
        let reflections = u64::from(self.from_rank.count_ones() + self.from_file.count_ones());
        Tally { points: crate::rules::ByColour { white: all - black, black }, reflections }
    }
}

/// Rule 5: adds the reflected newborns to `after`, the result of rules 1 to 4. `corner_is_black`
/// matters only where both triads are full, and tells of the parent that they share.
#[inline(always)]
pub(crate) fn reflect<V: Vector>(
    was_alive: V,
    after: &mut Word<V>,
    rank: Triad<V>,
    file: Triad<V>,
    corner_is_black: V,
) -> Reflected<V> {
    let (any, both) = (rank.full | file.full, rank.full & file.full);
    let disagree = both & (rank.black ^ file.black);
    // Where the triads disagree, two or three of the five parents are black: parity is majority.
    let five_are_black = V::parity(rank.odd_blacks, file.odd_blacks, corner_is_black);
    let stands_black = (rank.black | file.black).and_not(disagree) | disagree & five_are_black;

    // A natural birth on the target has the same triad, hence the same colour. With two triads
    // beside it, the target is too crowded for a natural birth or a survivor.
    let doubles = any & after.alive.and_not(was_alive) | both;
    let points = Word { alive: doubles, black: doubles & (stands_black ^ disagree) };
    *after = Word { alive: after.alive | any, black: after.black | stands_black.and_not(after.alive) };
    Reflected { from_rank: rank.full, from_file: file.full, points }
}
