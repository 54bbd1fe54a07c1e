//! A generation of the lanes under a rule other than Life.

use super::life::triad_at;
use super::{CornerTarget, Lanes, Packing, Scorer, Target};
use crate::engine::any_rule::{Circuit, Row, reflect};
use crate::engine::logic::Triad;
use crate::rules::Word;
use crate::simd::Vector;

impl Lanes {
    /// As [`step`](Self::step). It goes down each column, since a tie's colour needs the rows to lie as rows.
    #[inline(always)]
    pub(super) fn step_under<V: Vector>(
        &self,
        circuit: &Circuit,
        before: &[Word<V>],
        after: &mut [Word<V>],
        mut ever: Option<&mut [V]>,
    ) {
        let Packing { width, height, .. } = self.packing;
        let stride = width + 2;
        for x in 0..width {
            let (mut above, mut middle) = (row_at(before, x), row_at(before, stride + x));
            for y in 0..height {
                let (below, at) = (row_at(before, (y + 2) * stride + x), (y + 1) * stride + x + 1);
                after[at] = circuit.next(&above, &middle, &below);
                if let Some(ever) = &mut ever {
                    ever[y * width + x] = ever[y * width + x] | before[at].alive;
                }
                (above, middle) = (middle, below);
            }
        }
    }

    /// As [`reflect`](Self::reflect), where a natural birth beside two edges can make two points.
    #[inline(always)]
    pub(super) fn reflect_any<V: Vector>(
        &self,
        before: &[Word<V>],
        after: &mut [Word<V>],
        scorer: &mut impl Scorer<V>,
    ) {
        let none = Word { alive: V::zero(), black: V::zero() };
        for &Target { at, triad, near_corner } in &self.targets {
            let no_triad = Triad::new(none, none, none);
            let [only, _] = reflect(before[at].alive, &mut after[at], triad_at(before, triad), no_triad, none.black);
            scorer.score(only.points, near_corner);
        }
        for &CornerTarget { at, rank, file, corner, near_corner } in &self.corner_targets {
            let (rank, file) = (triad_at(before, rank), triad_at(before, file));
            let [one, other] = reflect(before[at].alive, &mut after[at], rank, file, before[corner].black);
            let (one, other) = (one.points, other.points);
            let first = Word { alive: one.alive | other.alive, black: one.black | other.black.and_not(one.alive) };
            scorer.score(first, near_corner);
            scorer.score_again(Word { alive: one.alive & other.alive, black: one.alive & other.black }, near_corner);
        }
    }
}

#[inline(always)]
fn row_at<V: Vector>(grid: &[Word<V>], west: usize) -> Row<V> {
    Row::new(grid[west], grid[west + 1], grid[west + 2])
}
