//! Where the boards of the lanes lie between leaps.

use std::ops::Range;

use super::{Lanes, Lent};
use crate::simd::{Vector, transpose};

/// Some words for each board, which begin with the packed board itself.
#[derive(Clone)]
pub(crate) struct Slots {
    /// Word `w` of slot `s` is at `w * stride + s`.
    words: Vec<u64>,
    /// A cache line more than the slots, or all the words of a slot would compete for one set of the cache.
    stride: usize,
}

impl Slots {
    pub(super) fn new(slots: usize, words_each: usize) -> Slots {
        let stride = slots + 8;
        Slots { words: vec![0; words_each * stride], stride }
    }

    #[inline]
    pub fn word(&self, slot: usize, word: usize) -> u64 {
        self.words[word * self.stride + slot]
    }

    #[inline]
    pub fn words(&self, slot: usize, words: Range<usize>) -> impl Iterator<Item = u64> + Clone {
        words.map(move |word| self.word(slot, word))
    }

    /// Overwrites the first words of a slot.
    #[inline]
    pub fn write(&mut self, slot: usize, words: impl IntoIterator<Item = u64>) {
        words.into_iter().enumerate().for_each(|(word, from)| self.words[word * self.stride + slot] = from);
    }

    /// A vector for each bit of a slot, which holds that bit of every slot. Past the boards, all are zero.
    #[inline(always)]
    pub fn sliced<'a, V: Vector>(&self, lanes: &'a Lanes) -> Lent<'a, V> {
        let mut sliced = lanes.scratch.lend(64 * (self.words.len() / self.stride), V::zero());
        let blocks = sliced[..64 * lanes.board_words()].as_chunks_mut().0;
        for (block, words) in blocks.iter_mut().zip(self.words.chunks_exact(self.stride)) {
            for (vector, words) in block.iter_mut().zip(words.chunks_exact(V::LANES)) {
                *vector = V::read(words);
            }
            transpose(block);
        }
        sliced
    }

    /// The opposite of [`sliced`](Self::sliced), for all the words.
    #[inline(always)]
    pub fn unslice<V: Vector>(&mut self, mut sliced: Lent<V>) {
        for (block, words) in sliced.as_chunks_mut().0.iter_mut().zip(self.words.chunks_exact_mut(self.stride)) {
            transpose(block);
            for (vector, words) in block.iter().zip(words.chunks_exact_mut(V::LANES)) {
                vector.write(words);
            }
        }
    }
}
