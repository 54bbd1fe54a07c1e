//! A stretch of a board's rows in memory, addressed by their numbers on the board.

use std::ops::Range;

use crate::Result;
use crate::simd::MAX_LANES;

pub(super) struct Rows {
    words: Vec<u64>,
    /// Where the first row begins, so that no vector straddles a cache line.
    aligned_start: usize,
    stride: usize,
    /// The number of the first row held. Changing it renumbers the rows.
    pub first: isize,
    pub count: isize,
}

impl Rows {
    /// Empty rows.
    pub fn new(numbers: Range<isize>, stride: usize) -> Result<Rows> {
        let (mut words, length) = (Vec::new(), numbers.len() * stride + MAX_LANES);
        words.try_reserve_exact(length)?;
        words.resize(length, 0u64);
        let aligned_start = words.as_ptr().align_offset(8 * MAX_LANES).min(MAX_LANES);
        Ok(Rows { words, aligned_start, stride, first: numbers.start, count: numbers.len() as isize })
    }

    #[inline(always)]
    pub fn range(&self, numbers: Range<isize>) -> &[u64] {
        &self.words[self.offset(numbers.start)..self.offset(numbers.end)]
    }

    #[inline(always)]
    pub fn range_mut(&mut self, numbers: Range<isize>) -> &mut [u64] {
        let words = self.offset(numbers.start)..self.offset(numbers.end);
        &mut self.words[words]
    }

    #[inline(always)]
    pub fn row(&self, y: isize) -> &[u64] {
        self.range(y..y + 1)
    }

    #[inline(always)]
    pub fn row_mut(&mut self, y: isize) -> &mut [u64] {
        self.range_mut(y..y + 1)
    }

    pub fn copy_within(&mut self, numbers: Range<isize>, to: isize) {
        let (words, to) = (self.offset(numbers.start)..self.offset(numbers.end), self.offset(to));
        self.words.copy_within(words, to);
    }

    #[inline(always)]
    fn offset(&self, y: isize) -> usize {
        self.aligned_start + (y - self.first) as usize * self.stride
    }
}
