//! Narrow windows side by side in one, so that three gliders cost one computation.

use super::layout::{MARGIN, WINDOW};
use crate::simd::Vector;

/// The columns that a window's counters may grow into during a round, both sides together.
const GROWTH: u32 = 2 * MARGIN as u32;
const COLUMNS: u32 = WINDOW as u32;
const GLIDER_WIDTH: u32 = 3;
const MOST_SLOTS: usize = (COLUMNS / (GROWTH + 1)) as usize;

/// One window's place on a shelf.
#[derive(Clone, Copy, Default)]
pub(super) struct Slot {
    /// Whose window it is, as an index into the round's visits.
    pub visit: usize,
    /// The shifts that move it onto the shelf. One of them is zero.
    up: u32,
    down: u32,
    /// The columns of the shelf that are its own.
    columns: u64,
}

impl Slot {
    /// A window that shares with no other.
    pub const WHOLE: Slot = Slot { visit: 0, up: 0, down: 0, columns: !0 };

    #[inline(always)]
    pub fn put<V: Vector>(self, rows: V) -> V {
        rows.shl(self.up).shr(self.down)
    }

    #[inline(always)]
    pub fn take<V: Vector>(self, rows: V) -> V {
        (rows & V::splat(self.columns)).shr(self.up).shl(self.down)
    }
}

#[derive(Default)]
pub(super) struct Shelf {
    slots: [Slot; MOST_SLOTS],
    len: usize,
    used_columns: u32,
}

/// The room needed by a window with counters in these columns, of which there is at least one.
#[inline(always)]
fn width(columns: u64) -> u32 {
    COLUMNS + GROWTH - columns.leading_zeros() - columns.trailing_zeros()
}

impl Shelf {
    /// Whether a window with counters in these columns leaves room for a glider's.
    #[inline(always)]
    pub fn suits(columns: u64) -> bool {
        columns != 0 && width(columns) + GROWTH + GLIDER_WIDTH <= COLUMNS
    }

    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.used_columns + GROWTH + GLIDER_WIDTH > COLUMNS
    }

    /// Finds room for a window that [`suits`](Self::suits). An empty shelf always has some.
    #[inline(always)]
    pub fn add(&mut self, visit: usize, columns: u64) -> Option<Slot> {
        let (width, start) = (width(columns), self.used_columns);
        if start + width > COLUMNS {
            return None;
        }
        let (from, to) = (columns.trailing_zeros(), start + GROWTH / 2);
        let columns = ((1 << width) - 1) << start;
        let slot = Slot { visit, up: to.saturating_sub(from), down: from.saturating_sub(to), columns };
        self.slots[self.len] = slot;
        (self.len, self.used_columns) = (self.len + 1, start + width);
        Some(slot)
    }

    #[inline(always)]
    pub fn slots(&self) -> &[Slot] {
        &self.slots[..self.len]
    }
}
