//! A settled small board, unpacked to a word a row.

/// A row is one word.
pub(super) const LONGEST_SIDE: usize = 64;

/// With empty rows to spare, so that eight can be read from any row on.
pub(super) type Plane = [u64; LONGEST_SIDE + 8];
pub(super) const EMPTY: Plane = [0; LONGEST_SIDE + 8];

pub(super) struct Rows {
    pub width: usize,
    pub height: usize,
    pub alive: Plane,
    pub black: Plane,
    /// The squares ever filled that nobody has taken yet, and the rows that have any.
    pub left: Plane,
    pub rows_left: u64,
}

impl Rows {
    pub fn new(area: crate::rules::Rect) -> Rows {
        let (width, height) = (area.width() as usize, area.height() as usize);
        Rows { width, height, alive: EMPTY, black: EMPTY, left: EMPTY, rows_left: 0 }
    }

    /// Takes the three planes of [`Lanes::read`](super::lanes::Lanes::read), followed by a spare word.
    pub fn load(&mut self, planes: &[u64]) {
        let plane_bits = 64 * (planes.len() / 3);
        let row = |first: usize| {
            ((u128::from(planes[first / 64 + 1]) << 64 | u128::from(planes[first / 64])) >> (first % 64)) as u64
                & all(self.width)
        };
        self.rows_left = 0;
        for y in 0..self.height {
            let first = y * self.width;
            (self.alive[y], self.black[y], self.left[y]) =
                (row(first), row(plane_bits + first), row(2 * plane_bits + first));
            self.rows_left |= u64::from(self.left[y] != 0) << y;
        }
    }

    /// The column and row of the first square that is left.
    pub fn first_left(&self) -> Option<(usize, usize)> {
        let y = (self.rows_left != 0).then(|| self.rows_left.trailing_zeros() as usize)?;
        Some((self.left[y].trailing_zeros() as usize, y))
    }

    /// A bit for each edge of the board that a box reaches, given its first and last columns and rows.
    pub fn edges_reached(&self, (left, right): (usize, usize), (top, bottom): (usize, usize)) -> u64 {
        let edges = [left == 0, top == 0, right + 1 == self.width, bottom + 1 == self.height];
        edges.into_iter().fold(0, |bits, reached| bits << 1 | u64::from(reached))
    }
}

/// So many low bits.
pub(super) fn all(length: usize) -> u64 {
    u64::MAX >> (64 - length)
}

/// The lowest and highest bits that are set.
pub(super) fn span(places: u64) -> (usize, usize) {
    (places.trailing_zeros() as usize, places.ilog2() as usize)
}
