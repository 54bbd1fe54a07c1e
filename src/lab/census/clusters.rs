//! Cutting a settled small board into clusters that cannot affect each other.

use super::rows::{EMPTY, Plane, Rows, all, span};
use super::soups::Soups;
use crate::rules::{Border, Counters, Square, Word};

/// Counters whose cycle keeps more than two squares from all others.
#[derive(Default)]
pub(super) struct Cluster {
    /// The top-left corner of all the squares that it ever fills.
    corner: (usize, usize),
    /// What decides its future: a word for its width and the edges that it reaches, its rows' counters
    /// counted from the corner, and then as many rows of black ones.
    pub key: Vec<u64>,
}

impl Cluster {
    /// Overwrites it. The last column and the rows are counted from the corner.
    pub fn fill(
        &mut self,
        corner: (usize, usize),
        last_column: usize,
        edges: u64,
        alive: impl Iterator<Item = u64>,
        black: impl Iterator<Item = u64>,
    ) {
        self.corner = corner;
        self.key.clear();
        self.key.push((last_column as u64) << 4 | edges);
        self.key.extend(alive);
        self.key.extend(black);
    }

    fn height(&self) -> usize {
        self.key.len() / 2
    }

    /// The part of the key that is the same in all colourings.
    pub fn shape(&self) -> &[u64] {
        &self.key[..=self.height()]
    }

    fn alive(&self) -> &[u64] {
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
        soups.area.top_left().offset(self.corner.0 as i64, self.corner.1 as i64)
    }

    pub fn counters(&self, soups: &Soups) -> Counters {
        let origin = self.origin(soups);
        let row = |(y, (&alive, &black)): (i64, (&u64, &u64))| {
            Word { alive, black }.counters().map(move |(x, colour)| (origin.offset(x.into(), y), colour))
        };
        (0..).zip(self.alive().iter().zip(self.black())).flat_map(row).collect()
    }
}

/// A board from which clusters are taken one by one.
pub(super) struct Cutter {
    pub board: Rows,
    wraps: bool,
    /// Empty between calls.
    taken: Plane,
    cluster: Cluster,
}

impl Cutter {
    pub fn new(soups: &Soups) -> Cutter {
        let wraps = soups.board.border() == Some(Border::Torus);
        Cutter { board: Rows::new(soups.area), wraps, taken: EMPTY, cluster: Cluster::default() }
    }

    /// Makes the whole board one cluster, for a cycle too long for its squares to be known.
    pub fn join_all(&mut self) {
        self.board.left[..self.board.height].fill(all(self.board.width));
        self.board.rows_left = all(self.board.height);
    }

    pub fn is_left(&self, (x, y): (usize, usize)) -> bool {
        self.board.left[y] >> x & 1 == 1
    }

    /// Takes the cluster of a square that is left.
    pub fn take(&mut self, (x, first): (usize, usize)) -> &Cluster {
        let Cutter { board, wraps, taken, cluster } = self;
        taken[first] = 1 << x;
        let (mut rows, mut columns, mut grown) = (0u64, 0u64, 1u64 << first);
        while grown != 0 {
            let y = grown.trailing_zeros() as usize;
            (rows, columns, grown) = (rows | 1 << y, columns | taken[y], grown & (grown - 1));
            let reach = widened(taken[y], board.width, *wraps);
            let mut near = widened(1 << y, board.height, *wraps) & board.rows_left;
            while near != 0 {
                let row = near.trailing_zeros() as usize;
                let new = board.left[row] & reach;
                (taken[row], board.left[row]) = (taken[row] | new, board.left[row] ^ new);
                (grown, near) = (grown | u64::from(new != 0) << row, near & (near - 1));
            }
        }

        let ((left, right), (top, bottom)) = (span(columns), span(rows));
        let [alive, black] = [&board.alive, &board.black]
            .map(|plane| plane[top..=bottom].iter().zip(&taken[top..]).map(|(row, taken)| (row & taken) >> left));
        cluster.fill((left, top), right - left, board.edges_reached((left, right), (top, bottom)), alive, black);
        for (y, taken) in (top..=bottom).zip(&mut taken[top..]) {
            *taken = 0;
            board.rows_left &= !(u64::from(board.left[y] == 0) << y);
        }
        cluster
    }
}

/// The places within two of these, along a line of this length.
fn widened(places: u64, length: usize, wraps: bool) -> u64 {
    let once = |places: u64| {
        let round = if wraps { places >> (length - 1) | (places & 1) << (length - 1) } else { 0 };
        (places | places << 1 | places >> 1 | round) & all(length)
    };
    once(once(places))
}
