//! Counts and surveys of the board as it lies, which cost far less than putting its rows in reading order.

use super::Dense;
use super::layout::Layout;
use crate::engine::logic::both_planes;
use crate::engine::{Headcount, Survey, Surveyor};
use crate::rules::{Border, ByColour, Word};
use crate::simd::{Kernel, Vector};

/// Without a black plane, it counts every counter as white.
pub(super) struct Counting<'a>(pub &'a Dense);

impl Kernel for Counting<'_> {
    type Output = ByColour<u64>;

    #[inline(always)]
    fn run<V: Vector>(self) -> ByColour<u64> {
        let (layout, mut count) = (&self.0.layout, Headcount::new());
        for row in self.0.rows() {
            for vector in 0..layout.vectors {
                let (on_board, here) = (V::read(&layout.on_board[vector * V::LANES..]), at::<V>(layout, row, vector));
                count.add(both_planes!(here => here & on_board));
            }
        }
        count.total()
    }
}

/// The board, and its state a generation earlier.
pub(super) struct Surveying<'a>(pub &'a Dense, pub &'a [u64]);

impl Kernel for Surveying<'_> {
    type Output = Survey;

    #[inline(always)]
    fn run<V: Vector>(self) -> Survey {
        let (Surveying(dense, before), mut surveyor) = (self, Surveyor::new());
        let (layout, empty) = (&dense.layout, vec![0; dense.layout.stride]);
        let past_last = dense.rows().next().filter(|_| layout.border == Border::Torus).unwrap_or(&empty);
        let lower_rows = dense.rows().skip(1).chain([past_last]);
        for ((row, lower), earlier) in dense.rows().zip(lower_rows).zip(before.chunks(layout.stride)) {
            for vector in 0..layout.vectors {
                let (on_board, here) = (V::read(&layout.on_board[vector * V::LANES..]), at::<V>(layout, row, vector));
                let here = both_planes!(here => here & on_board);
                surveyor.add_changes(V::read(&earlier[vector * V::LANES..]) & on_board, here.alive);
                let (east, south_east) = (east_of(layout, row, vector), east_of(layout, lower, vector));
                surveyor.add_pairs(here, [east, west_of(layout, lower, vector), at(layout, lower, vector), south_east]);
            }
        }
        surveyor.finish()
    }
}

#[inline(always)]
fn at<V: Vector>(layout: &Layout, row: &[u64], vector: usize) -> Word<V> {
    let word = vector * V::LANES;
    let black = if layout.two_colours { V::read(&row[layout.plane_words() + word..]) } else { V::zero() };
    Word { alive: V::read(&row[word..]), black }
}

#[inline(always)]
fn east_of<V: Vector>(layout: &Layout, row: &[u64], vector: usize) -> Word<V> {
    if vector + 1 < layout.vectors {
        return at(layout, row, vector + 1);
    }
    let (first, wraps) = (at::<V>(layout, row, 0), layout.border == Border::Torus);
    both_planes!(first => if wraps { first.roll_down::<true>() } else { first.roll_down::<false>() })
}

#[inline(always)]
fn west_of<V: Vector>(layout: &Layout, row: &[u64], vector: usize) -> Word<V> {
    if vector > 0 {
        return at(layout, row, vector - 1);
    }
    let (last, wraps) = (at::<V>(layout, row, layout.vectors - 1), layout.border == Border::Torus);
    both_planes!(last => if wraps { last.roll_up::<true>() } else { last.roll_up::<false>() })
}
