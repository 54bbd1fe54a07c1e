//! One square of a board or the plane.

use std::fmt;

/// A square in Golly's coordinates: `x` grows to the right and `y` downward, and a bounded board is
/// centred on the origin. [`Board`](super::Board) translates to and from chess names.
///
/// Squares sort as their names do: by file, then by rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Square {
    /// The column.
    pub x: i64,
    /// The row.
    pub y: i64,
}

impl Square {
    /// No coordinate of a listed counter is further than this from zero.
    pub const MAX_COORDINATE: i64 = 1 << 62;

    /// The square in column `x` and row `y`.
    pub const fn new(x: i64, y: i64) -> Square {
        Square { x, y }
    }

    pub(crate) fn offset(self, dx: i64, dy: i64) -> Square {
        Square::new(self.x + dx, self.y + dy)
    }

    /// The eight squares around this one, whatever the board.
    pub(crate) fn neighbours(self) -> [Square; 8] {
        [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)].map(|(dx, dy)| self.offset(dx, dy))
    }

    pub(crate) fn is_within_limits(self) -> bool {
        self.x.unsigned_abs().max(self.y.unsigned_abs()) <= Square::MAX_COORDINATE as u64
    }
}

impl Ord for Square {
    fn cmp(&self, other: &Square) -> std::cmp::Ordering {
        self.x.cmp(&other.x).then(other.y.cmp(&self.y))
    }
}

impl PartialOrd for Square {
    fn partial_cmp(&self, other: &Square) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.x, self.y)
    }
}
