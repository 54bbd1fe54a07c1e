//! Cutting a settled small board into pieces that cannot affect each other.

use super::soups::Soups;
use crate::rules::{Border, Square};

/// A row is one word.
pub(super) const LONGEST_SIDE: usize = 64;

/// Counters whose cycle keeps more than two squares from all others.
#[derive(Default)]
pub(super) struct Cluster {
    /// The top-left corner of all the squares that it ever fills.
    pub corner: (u32, u32),
    /// What decides its future: a word for its width and the edges that it reaches, its rows' counters
    /// counted from the corner, and then as many rows of black ones.
    pub key: Vec<u64>,
}

impl Cluster {
    fn height(&self) -> usize {
        self.key.len() / 2
    }

    /// The part of the key that is the same in all colourings.
    pub fn shape(&self) -> &[u64] {
        &self.key[..=self.height()]
    }

    pub fn alive(&self) -> &[u64] {
        &self.key[1..=self.height()]
    }

    pub fn black(&self) -> &[u64] {
        &self.key[self.height() + 1..]
    }

    pub fn is_one_colour(&self) -> bool {
        self.black().iter().all(|&row| row == 0)
            || self.black().iter().zip(self.alive()).all(|(black, alive)| black == alive)
    }

    pub fn origin(&self, soups: &Soups) -> Square {
        soups.area.top_left().offset(self.corner.0.into(), self.corner.1.into())
    }
}

/// A board's rows, from which clusters are taken one by one.
pub(super) struct Cutter {
    width: usize,
    height: usize,
    wraps: bool,
    alive: [u64; LONGEST_SIDE],
    black: [u64; LONGEST_SIDE],
    /// The squares ever filled that belong to no cluster yet, and the rows that have any.
    left: [u64; LONGEST_SIDE],
    rows_left: u64,
    /// Empty between calls.
    taken: [u64; LONGEST_SIDE],
}

impl Cutter {
    pub fn new(soups: &Soups) -> Cutter {
        let (width, height, empty) = (soups.area.width() as usize, soups.area.height() as usize, [0; LONGEST_SIDE]);
        let wraps = soups.board.border() == Some(Border::Torus);
        Cutter { width, height, wraps, alive: empty, black: empty, left: empty, rows_left: 0, taken: empty }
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

    /// Makes the whole board one cluster, for a cycle too long for its squares to be known.
    pub fn join_all(&mut self) {
        self.left[..self.height].fill(all(self.width));
        self.rows_left = all(self.height);
    }

    /// Overwrites `cluster` with the next one, unless none is left.
    pub fn next(&mut self, cluster: &mut Cluster) -> bool {
        if self.rows_left == 0 {
            return false;
        }
        let first = self.rows_left.trailing_zeros() as usize;
        self.taken[first] = self.left[first] & self.left[first].wrapping_neg();
        let (mut rows, mut columns, mut grown) = (0u64, 0u64, 1u64 << first);
        while grown != 0 {
            let y = grown.trailing_zeros() as usize;
            (rows, columns, grown) = (rows | 1 << y, columns | self.taken[y], grown & (grown - 1));
            let (reach, mut near) =
                (self.widened(self.taken[y], self.width), self.widened(1 << y, self.height) & self.rows_left);
            while near != 0 {
                let row = near.trailing_zeros() as usize;
                let new = self.left[row] & reach;
                (self.taken[row], self.left[row]) = (self.taken[row] | new, self.left[row] ^ new);
                (grown, near) = (grown | u64::from(new != 0) << row, near & (near - 1));
            }
        }

        let ((left, right), (top, bottom)) = (span(columns), span(rows));
        let edges = [left == 0, top == 0, right + 1 == self.width, bottom + 1 == self.height];
        cluster.corner = (left as u32, top as u32);
        cluster.key.clear();
        cluster.key.push(edges.into_iter().fold((right - left) as u64, |word, reached| word << 1 | u64::from(reached)));
        for plane in [&self.alive, &self.black] {
            cluster.key.extend((top..bottom + 1).map(|y| (plane[y] & self.taken[y]) >> left));
        }
        for y in top..bottom + 1 {
            self.taken[y] = 0;
            self.rows_left &= !(u64::from(self.left[y] == 0) << y);
        }
        true
    }

    /// The places within two of these, along a line of this length.
    fn widened(&self, places: u64, length: usize) -> u64 {
        let once = |places: u64| {
            let round = if self.wraps { places >> (length - 1) | (places & 1) << (length - 1) } else { 0 };
            (places | places << 1 | places >> 1 | round) & all(length)
        };
        once(once(places))
    }
}

fn all(length: usize) -> u64 {
    u64::MAX >> (64 - length)
}

fn span(places: u64) -> (usize, usize) {
    (places.trailing_zeros() as usize, places.ilog2() as usize)
}
