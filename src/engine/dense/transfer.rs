//! Converting a row between reading order and the dense engine's interleaved order.
//!
//! With M words to a plane, square `x` is bit `x / M` of the word for `x % M`. So the conversion is
//! the transposition of a 64 × M matrix of bits, done 64 columns at a time.

use super::layout::Layout;
use crate::rules::{Square, Word};
use crate::simd::transpose;

/// So many counters are placed one by one in about the time of a transposition.
const FEW_COUNTERS: u32 = 100;

/// One row in reading order, with a spare word so that any 64 squares can be read in two loads.
pub(super) struct Line {
    planes: [Vec<u64>; 2],
}

impl Line {
    pub fn new(layout: &Layout) -> Line {
        Line { planes: std::array::from_fn(|_| vec![0; layout.plane_words() + 1]) }
    }

    /// Takes the words of the row that begins at `start`.
    pub fn fill(&mut self, start: Square, words: impl Iterator<Item = (Square, Word)>) {
        self.clear();
        for (square, word) in words {
            // The first word may begin left of the board, where it is empty.
            let (x, overhang) = ((square.x - start.x).max(0) as usize, (start.x - square.x).max(0));
            add_bits(&mut self.planes[0], x, word.alive >> overhang);
            add_bits(&mut self.planes[1], x, word.black >> overhang);
        }
    }

    /// Each word with its distance from the start of the row.
    pub fn words(&self) -> impl Iterator<Item = (i64, Word)> + '_ {
        let [alive, black] = &self.planes;
        (0..).step_by(64).zip(alive.iter().zip(black).map(|(&alive, &black)| Word { alive, black }))
    }

    pub fn interleave(&self, layout: &Layout, row: &mut [u64]) {
        let words = layout.plane_words();
        for (line, plane) in self.planes.iter().zip(row[..layout.row_words()].chunks_mut(words)) {
            if words == 1 {
                plane[0] = line[0];
                continue;
            }
            for first in (0..words).step_by(64) {
                let mut block = std::array::from_fn(|bit| bits_at(line, bit * words + first));
                transpose(&mut block);
                (first..words).zip(block).for_each(|(x, word)| plane[layout.spot(x).word] = word);
            }
        }
    }

    pub fn deinterleave(&mut self, layout: &Layout, row: &[u64]) {
        self.clear();
        let words = layout.plane_words();
        for (line, plane) in self.planes.iter_mut().zip(row[..layout.row_words()].chunks(words)) {
            if words == 1 {
                line[0] = plane[0] & layout.on_board[0];
                continue;
            }
            for first in (0..words).step_by(64) {
                let mut block = [0; 64];
                for (x, word) in (first..words).zip(&mut block) {
                    let index = layout.spot(x).word;
                    *word = plane[index] & layout.on_board[index];
                }
                add_transposed(line, block, first, words);
            }
        }
    }

    fn clear(&mut self) {
        self.planes.iter_mut().for_each(|plane| plane.fill(0));
    }
}

/// Sets the squares of the words of a plane, from word `first` of `words`.
fn add_transposed(line: &mut [u64], mut block: [u64; 64], first: usize, words: usize) {
    let used = &block[..64.min(words - first)];
    if used.iter().map(|word| word.count_ones()).sum::<u32>() > FEW_COUNTERS {
        transpose(&mut block);
        return (0..).zip(block).for_each(|(bit, bits)| add_bits(line, bit * words + first, bits));
    }
    for (word, &alive) in (first..).zip(used) {
        for (bit, _) in (Word { alive, black: 0 }).counters() {
            let x = bit as usize * words + word;
            line[x / 64] |= 1 << (x % 64);
        }
    }
}

fn bits_at(line: &[u64], x: usize) -> u64 {
    ((u128::from(line[x / 64 + 1]) << 64 | u128::from(line[x / 64])) >> (x % 64)) as u64
}

fn add_bits(line: &mut [u64], x: usize, bits: u64) {
    let spread = u128::from(bits) << (x % 64);
    line[x / 64] |= spread as u64;
    line[x / 64 + 1] |= (spread >> 64) as u64;
}
