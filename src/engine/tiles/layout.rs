//! Where a tile lies on the plane, and where its rows lie in memory.

use crate::rules::Square;

/// The side of the window in which a tile is computed.
pub(super) const WINDOW: usize = 64;
/// The window's margin. One line of it goes stale each generation, so it is also the longest round.
pub(super) const MARGIN: usize = 8;
/// The side of a tile: what is left of the window.
pub(super) const SIDE: usize = WINDOW - 2 * MARGIN;

/// One bit for each square of a window. At rest it holds a tile in the middle and empty margins.
#[derive(Clone, Copy, PartialEq)]
#[repr(C, align(64))]
pub(super) struct Plane(pub [u64; WINDOW]);

impl Plane {
    pub const EMPTY: Plane = Plane([0; WINDOW]);

    pub fn population(&self) -> u64 {
        self.0.iter().map(|row| u64::from(row.count_ones())).sum()
    }
}

/// The word that holds a row. Each lane takes a run of rows, so the rows above and below a vector
/// are whole vectors. Rows outside the window continue into lanes outside the vector.
#[inline(always)]
pub(super) const fn word_of_row(row: isize, lanes: usize) -> isize {
    let vectors = (WINDOW / lanes) as isize;
    row.rem_euclid(vectors) * lanes as isize + row.div_euclid(vectors)
}

/// A tile's column and row in the grid.
pub(super) type Place = (i64, i64);

/// The top left square of a tile. The grid of phase 1 lies one margin to the south-east of phase 0's.
pub(super) fn corner(place: Place, phase: usize) -> Square {
    let shift = (phase * MARGIN) as i64;
    Square::new(place.0 * SIDE as i64 + shift, place.1 * SIDE as i64 + shift)
}

/// The three neighbours that a round starting in `phase` reads, and then wakes: beside, above or
/// below, and diagonal. They lie to the south-east in phase 0 and to the north-west in phase 1.
pub(super) fn neighbours((x, y): Place, phase: usize) -> [Place; 3] {
    let step = if phase == 0 { 1 } else { -1 };
    [(x + step, y), (x, y + step), (x + step, y + step)]
}

/// In a round starting in `phase`, how many of the window's lines come from the upper or left tiles.
pub(super) const fn split(phase: usize) -> usize {
    if phase == 0 { SIDE } else { 2 * MARGIN }
}

/// The bits of a row that belong to the tile.
pub(super) const INSIDE: u64 = ((1 << SIDE) - 1) << MARGIN;

/// The tiles that must hear of a change: bit 0 for the tile itself, then one for each of its [`neighbours`].
pub(super) type Audience = u8;

/// Parts of the window, for the rounds that start in one phase.
pub(super) struct Masks {
    /// The rows that come from the upper tiles.
    pub upper: Plane,
    /// The tile itself.
    pub inside: Plane,
    /// The rows and columns of the result that the neighbours read in the next round.
    pub shared_rows: Plane,
    pub shared_columns: u64,
}

impl Masks {
    pub fn new(phase: usize, lanes: usize) -> Masks {
        let rows = |first: usize, count: usize, bits: u64| {
            let mut plane = Plane::EMPTY;
            (first..first + count).for_each(|row| plane.0[word_of_row(row as isize, lanes) as usize] = bits);
            plane
        };
        let shared = if phase == 0 { SIDE - MARGIN } else { MARGIN };
        Masks {
            upper: rows(0, split(phase), !0),
            inside: rows(MARGIN, SIDE, INSIDE),
            shared_rows: rows(shared, 2 * MARGIN, !0),
            shared_columns: ((1 << (2 * MARGIN)) - 1) << shared,
        }
    }

    /// The tile itself, and the neighbours that can see one of its counters.
    pub fn audience(&self, alive: &Plane) -> Audience {
        let rows = alive.0.iter().zip(&self.shared_rows.0);
        let (all, shared) = rows.fold((0, 0), |(all, shared), (row, mask)| (all | row, shared | row & mask));
        audience([true, all & self.shared_columns != 0, shared != 0, shared & self.shared_columns != 0])
    }
}

#[inline(always)]
pub(super) fn audience([own, beside, vertical, diagonal]: [bool; 4]) -> Audience {
    u8::from(own) | u8::from(beside) << 1 | u8::from(vertical) << 2 | u8::from(diagonal) << 3
}
