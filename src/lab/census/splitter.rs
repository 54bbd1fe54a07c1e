//! Counting the objects of a settled small board: by pieces where that is safe, and by clusters elsewhere.

use super::classifier::{Classifier, Named, Periods};
use super::clusters::Cutter;
use super::pieces::{self, Piece};
use super::soups::Soups;
use crate::{Progress, Result};

pub(super) struct Splitter<'a> {
    soups: &'a Soups,
    classifier: &'a mut Classifier,
    progress: &'a Progress,
    cutter: Cutter,
    pieces: Vec<Piece>,
    names: Vec<Option<Named>>,
}

impl<'a> Splitter<'a> {
    pub fn new(soups: &'a Soups, classifier: &'a mut Classifier, progress: &'a Progress) -> Splitter<'a> {
        Splitter { soups, classifier, progress, cutter: Cutter::new(soups), pieces: Vec::new(), names: Vec::new() }
    }

    /// Counts a board that a leap leaves unchanged. Gives its periods, or `None` if it cannot be split.
    #[inline]
    pub fn count(&mut self, planes: &[u64], soup: u64) -> Result<Option<Periods>> {
        if !pieces::find(planes, &mut self.cutter.board, &mut self.pieces) {
            self.cutter.board.load(planes);
            return self.count_clusters(soup);
        }
        self.names.clear();
        for piece in &self.pieces {
            self.names.push(self.classifier.name(piece, self.soups, self.progress)?);
        }
        let has_leaning = self.names.iter().any(Option::is_none);
        let periods = if has_leaning { self.count_leaning(planes, soup)? } else { Some(Periods::STILL) };
        let count = |periods: Periods, &named: &Named| periods.with(self.classifier.count_named(named, soup));
        Ok(periods.map(|periods| self.names.iter().flatten().fold(periods, count)))
    }

    /// As [`count`](Self::count), for a board whose cycle is longer than a leap or does not divide it.
    pub fn count_whole(&mut self, planes: &[u64], soup: u64) -> Result<Option<Periods>> {
        self.cutter.board.load(planes);
        self.cutter.join_all();
        self.count_clusters(soup)
    }

    fn count_clusters(&mut self, soup: u64) -> Result<Option<Periods>> {
        let mut periods = Some(Periods::STILL);
        while let Some((so_far, square)) = periods.zip(self.cutter.board.first_left()) {
            periods = self.count_cluster(square, soup)?.map(|own| so_far.with(own));
        }
        Ok(periods)
    }

    /// Counts the cluster of each piece that does not stand alone, and forgets the names of all pieces in it.
    #[cold]
    fn count_leaning(&mut self, planes: &[u64], soup: u64) -> Result<Option<Periods>> {
        self.cutter.board.load(planes);
        let mut periods = Periods::STILL;
        for index in 0..self.pieces.len() {
            let square = self.pieces[index].square();
            if self.names[index].is_none() && self.cutter.is_left(square) {
                let Some(own) = self.count_cluster(square, soup)? else { return Ok(None) };
                periods = periods.with(own);
            }
        }
        for (piece, name) in self.pieces.iter().zip(&mut self.names) {
            name.take_if(|_| !self.cutter.is_left(piece.square()));
        }
        Ok(Some(periods))
    }

    fn count_cluster(&mut self, square: (usize, usize), soup: u64) -> Result<Option<Periods>> {
        self.classifier.count(self.cutter.take(square), soup, self.soups, self.progress)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Seed;
    use crate::engine::bitboard::planes_of;
    use crate::formats::notation;
    use crate::lab::census::findings::Findings;
    use crate::lab::{IdentifyOptions, SoupSymmetry, identify};
    use crate::rules::Board;

    #[test]
    fn pieces_that_lean_on_each_other_are_one_object() {
        let (soups, progress) = (Soups::new(Board::CHESS, 0.5, SoupSymmetry::None, Seed(1)).unwrap(), Progress::new());
        // Two blocks side by side; a block on a table, and a free block; an aircraft carrier.
        for (text, objects) in [("b23 c23 e23 f23", 2), ("b2356 c356 d3 e23 g78 h78", 2), ("b34 c4 d2 e23", 1)] {
            let position = notation::parse(text, Board::CHESS).unwrap();
            let (alive, mut classifier) = (planes_of(&position.counters().unwrap()).alive, Classifier::default());
            Splitter::new(&soups, &mut classifier, &progress).count(&[alive, 0, alive, 0], 0).unwrap();
            let mut findings = Findings::default();
            classifier.tally.hand_in(&mut findings);
            let found =
                findings.objects.iter().flat_map(|(code, sighting)| vec![code.clone(); sighting.count as usize]);
            let identified = identify(&position, &IdentifyOptions::default(), &progress).unwrap();
            let mut expected: Vec<_> = identified.objects.into_iter().map(|object| object.code).collect();
            expected.sort();
            assert_eq!((found.collect::<Vec<_>>(), objects), (expected.clone(), expected.len()), "{text}");
        }
    }
}
