//! The quick way to cut a settled board: into small connected pieces, each in one word.
//!
//! Objects that stand near each other form countless clusters, but are themselves few. A piece that
//! [stands alone](Piece::stands_alone) is exactly one object, whatever stands near it, unless something that
//! does not stand alone leans on it.

use super::clusters::Cluster;
use super::lanes::LEAP;
use super::rows::{Plane, Rows, span};
use super::soups::Soups;
use crate::engine::bitboard::{FIRST_COLUMN, LAST_COLUMN, LAST_ROW, spread};
use crate::rules::{Border, Colour, Counters, step};

/// Squares that a cycle fills, and that touch by a side or a corner.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    /// The column and row of its box's top-left corner.
    corner: (usize, usize),
    pub key: Key,
}

/// All that decides a piece's future. Each plane is 8×8, a byte a row, counted from the corner.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Key {
    ever: u64,
    alive: u64,
    /// Empty if the piece is of one colour, whichever that is.
    black: u64,
    edges: u64,
}

impl Piece {
    /// `ever` is the piece within a window of the board, whose other planes and corner follow.
    #[inline]
    fn new(ever: u64, [alive, black]: [u64; 2], (x, y): (usize, usize), board: &Rows) -> Piece {
        let ((left, right), (first, last)) = (span(columns_of(ever)), span(ever));
        let (top, bottom, alive, black) = (first / 8, last / 8, alive & ever, black & ever);
        let [ever, alive, black] =
            [ever, alive, if black == alive { 0 } else { black }].map(|plane| plane >> (8 * top + left));
        let edges = board.edges_reached((x + left, x + right), (y + top, y + bottom));
        Piece { corner: (x + left, y + top), key: Key { ever, alive, black, edges } }
    }

    pub fn without_colour(self) -> Piece {
        Piece { key: Key { black: 0, ..self.key }, ..self }
    }

    /// The column and row of one of its squares.
    pub fn square(&self) -> (usize, usize) {
        (self.corner.0 + self.key.ever.trailing_zeros() as usize, self.corner.1)
    }

    pub fn cluster(&self) -> Cluster {
        let Key { ever, alive, black, edges } = self.key;
        let rows = |plane: u64| (0..=span(ever).1 / 8).map(move |y| plane >> (8 * y) & 0xff);
        let mut cluster = Cluster::default();
        cluster.fill(self.corner, span(columns_of(ever)).1, edges, rows(alive), rows(black));
        cluster
    }

    /// Whether, with nothing else on the board, it goes round the same cycle and is connected in some phase.
    pub fn stands_alone(&self, soups: &Soups) -> bool {
        // It may be only half of something.
        if self.key.edges != 0 && soups.board.border() == Some(Border::Torus) {
            return false;
        }
        let cluster = self.cluster();
        let origin = cluster.origin(soups);
        let within = |phase: &Counters| {
            phase.iter().try_fold(0, |plane, (square, _)| {
                let (x, y) = (square.x - origin.x, square.y - origin.y);
                let bit = ((0..8).contains(&x) && (0..8).contains(&y)).then(|| 1 << (8 * y + x))?;
                (self.key.ever & bit != 0).then_some(plane | bit)
            })
        };
        let (mut phase, mut is_connected) = (cluster.counters(soups).painted(Colour::White), false);
        for _ in 0..LEAP {
            phase = step(soups.board, &phase).counters;
            let Some(plane) = within(&phase).filter(|&plane| plane != 0) else { break };
            is_connected |= connected(plane, plane & plane.wrapping_neg()) == plane;
            if plane == self.key.alive {
                return is_connected;
            }
        }
        false
    }
}

/// Lists a board's pieces, unless one is too large for a word. `planes` are as for [`Rows::load`].
#[inline]
pub(super) fn find(planes: &[u64], board: &mut Rows, pieces: &mut Vec<Piece>) -> bool {
    pieces.clear();
    if let (8, 8, &[alive, black, mut left, _]) = (board.width, board.height, planes) {
        while left != 0 {
            let ever = connected(left, left & left.wrapping_neg());
            pieces.push(Piece::new(ever, [alive, black], (0, 0), board));
            left ^= ever;
        }
        return true;
    }
    board.load(planes);
    while let Some((x, y)) = board.first_left() {
        // The first square is in the piece's top row. Most pieces reach no more than two squares to its left.
        let Some((ever, start)) = [3, 1, 5].into_iter().find_map(|back| take(board, (x, y), x.saturating_sub(back)))
        else {
            return false;
        };
        let planes = [window(&board.alive, start, y), window(&board.black, start, y)];
        pieces.push(Piece::new(ever, planes, (start, y), board));
    }
    true
}

/// Takes a square's piece off the board, if it lies wholly in the window that begins at column `start`.
#[inline]
fn take(board: &mut Rows, (x, y): (usize, usize), start: usize) -> Option<(u64, usize)> {
    let ever = connected(window(&board.left, start, y), 1 << (x - start));
    if ever & (LAST_ROW | LAST_COLUMN | if start > 0 { FIRST_COLUMN } else { 0 }) != 0 {
        return None;
    }
    let mut emptied = 0;
    for (index, row) in board.left[y..][..7].iter_mut().enumerate() {
        *row ^= (ever >> (8 * index) & 0xff) << start;
        emptied |= u64::from(*row == 0) << index;
    }
    board.rows_left &= !(emptied << y);
    Some((ever, start))
}

#[inline]
fn window(plane: &Plane, x: usize, y: usize) -> u64 {
    plane[y..][..8].iter().rev().fold(0, |window, row| window << 8 | row >> x & 0xff)
}

/// The squares of a plane that are connected with `seed`.
#[inline]
fn connected(plane: u64, seed: u64) -> u64 {
    // Three steps cover the common objects, so the loop's end is well predicted.
    let grow = |part: u64| spread(part) & plane;
    let mut part = grow(grow(grow(seed)));
    while grow(part) != part {
        part = grow(part);
    }
    part
}

#[inline]
fn columns_of(plane: u64) -> u64 {
    [32, 16, 8].into_iter().fold(plane, |rows, half| rows | rows >> half) & 0xff
}
