//! Counting the points of all the boards in the lanes at once.

use crate::rules::Word;
use crate::simd::Vector;

/// Whoever is told of the double births in a generation.
pub(crate) trait Scorer<V> {
    /// The boards that score on one square. `corner` is the one whose bursts that square belongs to.
    fn score(&mut self, points: Word<V>, corner: Option<usize>);

    /// The boards that score a second point on the same square, which they cannot under Life.
    #[inline(always)]
    fn score_again(&mut self, points: Word<V>, corner: Option<usize>) {
        self.score(points, corner);
    }
}

/// Nobody.
impl<V> Scorer<V> for () {
    #[inline(always)]
    fn score(&mut self, _: Word<V>, _: Option<usize>) {}
}

/// A number for each board, with a vector for each binary digit. Points are rare, so the low digits are kept in
/// registers, and the others are reached only by a carry.
pub(crate) struct Digits<'a, V> {
    low: [V; 3],
    all: &'a mut [V],
}

impl<'a, V: Vector> Digits<'a, V> {
    /// The digits must be zero.
    #[inline(always)]
    pub fn new(all: &'a mut [V]) -> Digits<'a, V> {
        Digits { low: [V::zero(); 3], all }
    }

    /// Adds one to the number of each of these boards.
    #[inline(always)]
    pub fn add(&mut self, mut carry: V) {
        for digit in &mut self.low {
            (*digit, carry) = (*digit ^ carry, *digit & carry);
        }
        for digit in &mut self.all[3..] {
            if carry.is_zero() {
                break;
            }
            (*digit, carry) = (*digit ^ carry, *digit & carry);
        }
    }

    #[inline(always)]
    pub fn finish(self) {
        self.all[..3].copy_from_slice(&self.low);
    }
}
