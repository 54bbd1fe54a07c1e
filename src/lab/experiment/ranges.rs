//! Sets of soup numbers.

use std::ops::Range;

/// Ascending ranges that are not empty and do not touch, so that a set has one spelling.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ranges(Vec<Range<u64>>);

impl Ranges {
    pub fn iter(&self) -> impl Iterator<Item = Range<u64>> {
        self.0.iter().cloned()
    }

    pub fn count(&self) -> u64 {
        self.iter().map(|range| range.end - range.start).sum()
    }

    pub fn contains(&self, soup: u64) -> bool {
        self.overlaps(soup..soup.saturating_add(1)).next().is_some()
    }

    pub fn insert(&mut self, new: Range<u64>) {
        if new.is_empty() {
            return;
        }
        let touched =
            self.0.partition_point(|own| own.end < new.start)..self.0.partition_point(|own| own.start <= new.end);
        let joined =
            self.0[touched.clone()].iter().fold(new, |all, own| all.start.min(own.start)..all.end.max(own.end));
        self.0.splice(touched, [joined]);
    }

    /// The parts of `within` that are in the set.
    pub fn overlaps(&self, within: Range<u64>) -> impl Iterator<Item = Range<u64>> {
        let later = &self.0[self.0.partition_point(|own| own.end <= within.start)..];
        let clipped = later.iter().map(move |own| own.start.max(within.start)..own.end.min(within.end));
        clipped.take_while(|part| !part.is_empty())
    }

    /// The parts of `within` that are not.
    pub fn gaps(&self, within: Range<u64>) -> impl Iterator<Item = Range<u64>> {
        let (mut next, end) = (within.start, within.end);
        let parts = self.overlaps(within).chain(std::iter::once(end..end));
        parts.map(move |part| std::mem::replace(&mut next, part.end)..part.start).filter(|gap| !gap.is_empty())
    }
}
