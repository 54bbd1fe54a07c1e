//! The density of listed counters, a word at a time.

use num_traits::ToPrimitive;

use super::window::grid_origin;
use super::{Window, part, unit};
use crate::rules::{Board, ByColour, Counters, Word};

/// From this scale up, every listed counter is in one of the four pixels around the grid's origin.
const COARSEST: u32 = 64;
/// A word is 2^6 squares wide.
const WORD_SCALE: u32 = 6;

pub(super) fn draw(counters: &Counters, board: Board, window: &Window, pixels: &mut [ByColour<f32>]) {
    let [Some(first_column), Some(first_row)] = window.first_pixel(board).map(|pixel| pixel.to_i128()) else { return };
    let (origin, scale) = (grid_origin(board), window.scale().min(COARSEST));
    let first_square = |pixel: i128, origin: i64| pixel.checked_mul(1 << scale)?.checked_add(origin.into());
    let near = |at: &i128| at.unsigned_abs() < 1 << 100;
    let (left, top) = (first_square(first_column, origin.x), first_square(first_row, origin.y));
    let (Some(left), Some(top)) = (left.filter(near), top.filter(near)) else { return };

    let (width, unit) = (window.width() as usize, unit(window.scale()));
    let mut row = Row { sums: vec![[0; 2]; width], scale };
    let mut next = counters.spans.partition_point(|span| i128::from(span.start.y) < top);
    for (index, pixels) in (1..).zip(pixels.chunks_mut(width)) {
        let count = counters.spans[next..].partition_point(|span| i128::from(span.start.y) < top + (index << scale));
        if count == 0 {
            continue;
        }
        for (start, words) in (next..next + count).map(|index| counters.span(index)) {
            row.add_span(i128::from(start.x) - left, words);
        }
        next += count;
        for (pixel, sum) in pixels.iter_mut().zip(&mut row.sums) {
            let [alive, black] = std::mem::take(sum);
            *pixel = ByColour { white: alive - black, black }.map(|count| part(count as f32, unit));
        }
    }
}

/// For each pixel of a row, its counters and how many of them are black.
struct Row {
    sums: Vec<[i64; 2]>,
    scale: u32,
}

impl Row {
    /// Adds words that begin `offset` squares right of the window's left edge.
    fn add_span(&mut self, offset: i128, words: &[Word]) {
        // The words are cut afresh into blocks that start a multiple of 64 squares from that edge.
        let (first_block, shift) = (offset >> WORD_SCALE, (offset & 63) as u32);
        let blocks = (((self.sums.len() as i128) << self.scale) + 63) >> WORD_SCALE;
        let index_of = |block: i128| (block - first_block).clamp(0, words.len() as i128 + 1) as usize;
        let word = |index: usize| words.get(index).copied().unwrap_or_default();
        for index in index_of(0)..index_of(blocks) {
            let spilled = word(index.wrapping_sub(1)).map(|bits| bits >> 1 >> (63 - shift));
            let block = word(index).map(|bits| bits << shift).under(spilled);
            let column = (((first_block + index as i128) << WORD_SCALE) >> self.scale) as usize;
            match self.scale {
                0 => self.add_block::<1>(column, block),
                1 => self.add_block::<2>(column, block),
                2 => self.add_block::<4>(column, block),
                3 => self.add_block::<8>(column, block),
                4 => self.add_block::<16>(column, block),
                5 => self.add_block::<32>(column, block),
                _ => self.add_block::<64>(column, block),
            }
        }
    }

    /// Adds each `SIDE` squares of a block to a pixel, starting at `column`.
    fn add_block<const SIDE: u32>(&mut self, column: usize, block: Word) {
        let counts = block.map(ones_by_field::<SIDE>);
        for (field, sum) in (0..64 / SIDE).zip(&mut self.sums[column..]) {
            let count = counts.map(|counts| counts >> (field * SIDE) & u64::MAX >> (64 - SIDE));
            *sum = [sum[0] + count.alive as i64, sum[1] + count.black as i64];
        }
    }
}

/// A population count stopped early: each field of `SIDE` bits ends up holding its own count.
fn ones_by_field<const SIDE: u32>(bits: u64) -> u64 {
    (0..SIDE.ilog2()).fold(bits, |counts, stage| {
        let half = 1 << stage;
        let low_halves = u64::MAX / ((1 << half) + 1);
        (counts & low_halves) + (counts >> half & low_halves)
    })
}
