//! Births, deaths, and how mixed the colours are.

use crate::rules::{Board, Border, Counters, Square, Word};
use crate::simd::Vector;

/// East, south-west, south and south-east: with their opposites, all eight neighbours.
const LATER_NEIGHBOURS: [(i64, i64); 4] = [(1, 0), (-1, 1), (0, 1), (1, 1)];

/// What a generation did, and how it left the colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Survey {
    /// The squares that it filled. A newborn that is sent to a reserve fills none, and nor does a reflected one that
    /// takes the place of a dying counter.
    pub births: u64,
    /// The squares that it emptied.
    pub deaths: u64,
    /// The pairs of counters that touch by a side or a corner, also across the seams of a torus.
    pub pairs: u64,
    /// Those of them that differ in colour.
    pub mixed_pairs: u64,
}

impl Survey {
    /// The share of pairs that differ in colour, if there are any pairs.
    pub fn mixing(&self) -> Option<f64> {
        (self.pairs > 0).then(|| self.mixed_pairs as f64 / self.pairs as f64)
    }

    /// The survey of a step from `before` to `after`.
    pub(crate) fn between(board: Board, before: &Counters, after: &Counters) -> Survey {
        let (words, mut survey) = (Vec::from_iter(after.words()), Survey::default());
        let place = |square: &Square| (square.y, square.x);
        // Both are walked in reading order, so neither is searched.
        let (mut earlier, mut lower) = (before.words().peekable(), &words[..]);
        for (index, &(start, word)) in words.iter().enumerate() {
            while earlier.next_if(|(square, _)| place(square) < place(&start)).is_some() {}
            let old = earlier.next_if(|&(square, _)| square == start).map_or(0, |(_, old)| old.alive);
            survey.births += (word.alive & !old).ones();

            while lower.first().is_some_and(|(square, _)| place(square) < place(&start.offset(-64, 1))) {
                lower = &lower[1..];
            }
            let find = |among: &[(Square, Word)], dx, dy| {
                let found = among.iter().take(3).find(|&&(square, _)| square == start.offset(dx, dy));
                found.map_or(Word::default(), |&(_, word)| word)
            };
            let east_of = |word: Word, next: Word| word.map(|bits| bits >> 1).under(next.map(|bits| bits << 63));
            let below = find(lower, 0, 1);
            let south_west = below.map(|bits| bits << 1).under(find(lower, -64, 1).map(|bits| bits >> 63));
            let (east, south_east) = (east_of(word, find(&words[index..], 64, 0)), east_of(below, find(lower, 64, 1)));
            survey.add_pairs(word, [east, south_west, below, south_east]);
        }
        survey.deaths = before.len() + survey.births - after.len();
        survey.add_pairs_across_seams(board, after);
        survey
    }

    fn add_pairs_across_seams(&mut self, board: Board, counters: &Counters) {
        let Some(area) = board.area().filter(|_| board.border() == Some(Border::Torus)) else { return };
        for (square, colour) in counters.iter() {
            let outside = LATER_NEIGHBOURS.map(|(dx, dy)| square.offset(dx, dy)).into_iter();
            for other in outside.filter(|&near| !area.contains(near)).filter_map(|near| counters.get(board.wrap(near)))
            {
                self.pairs += 1;
                self.mixed_pairs += u64::from(other != colour);
            }
        }
    }

    /// Counts the births and deaths on some squares.
    #[inline(always)]
    pub(crate) fn add_changes<V: Vector>(&mut self, before: V, after: V) {
        self.births += after.and_not(before).ones();
        self.deaths += before.and_not(after).ones();
    }

    /// Counts the pairs that some squares make with their [`LATER_NEIGHBOURS`].
    #[inline(always)]
    pub(crate) fn add_pairs<V: Vector>(&mut self, here: Word<V>, later_neighbours: [Word<V>; 4]) {
        for neighbour in later_neighbours {
            let both = here.alive & neighbour.alive;
            self.pairs += both.ones();
            self.mixed_pairs += (both & (here.black ^ neighbour.black)).ones();
        }
    }
}

#[cfg(test)]
pub(super) mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::{Engine, Options, Simulation};
    use crate::formats::notation;
    use crate::rules::{Position, step};
    use crate::testing::{board, config, soup};
    use crate::{Count, Progress};

    /// The definition.
    pub fn plain_survey(board: Board, before: &Counters, after: &Counters) -> Survey {
        let only_in = |one: &Counters, other: &Counters| one.iter().filter(|&(at, _)| other.get(at).is_none()).count();
        let touching = after.iter().flat_map(|(square, colour)| {
            square.neighbours().into_iter().filter_map(move |near| Some(after.get(board.wrap(near))? != colour))
        });
        // Each pair is seen from both its counters.
        let differ = Vec::from_iter(touching);
        let counts = [only_in(after, before), only_in(before, after), differ.len() / 2];
        let [births, deaths, pairs] = counts.map(|count| count as u64);
        Survey { births, deaths, pairs, mixed_pairs: differ.iter().filter(|&&differs| differs).count() as u64 / 2 }
    }

    proptest! {
        #![proptest_config(config(60))]

        #[test]
        fn every_engine_gives_the_plain_survey(
            (bounded, start) in soup(prop_oneof![board(Just(8), Just(8)), board(1..9u64, 1..9u64), board(60..200u64, 1..7u64)]),
        ) {
            for (board, engine) in [(bounded, Engine::Auto), (bounded, Engine::Reference), (Board::PLANE, Engine::Auto)] {
                let position = Position::new(board, start.clone()).unwrap();
                let mut simulation = Simulation::new(position, Options::default().with_engine(engine)).unwrap();
                let mut survey = |generations: u64| simulation.advance_and_survey(&generations.into(), &Progress::new());
                let first = step(board, &start).counters;
                let second = step(board, &first).counters;
                prop_assert_eq!(survey(0).unwrap(), plain_survey(board, &start, &start));
                prop_assert_eq!(survey(2).unwrap(), plain_survey(board, &first, &second));
            }
        }
    }

    #[test]
    fn a_chain_of_three_turns_over() {
        let chain = notation::parse("white: d34; black: d5", Board::CHESS).unwrap();
        let mut simulation = Simulation::new(chain, Options::default()).unwrap();
        let mut survey = |generations: u64| simulation.advance_and_survey(&Count::from(generations), &Progress::new());
        assert_eq!(survey(0).unwrap().mixing(), Some(0.5));
        assert_eq!(survey(1).unwrap(), Survey { births: 2, deaths: 2, pairs: 2, mixed_pairs: 0 });
    }
}
