//! Births, deaths, and how mixed the colours are.

use crate::rules::{Board, Border, ByColour, Counters, Square, Word};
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
        let (words, mut surveyor) = (Vec::from_iter(after.words()), Surveyor::new());
        let place = |square: &Square| (square.y, square.x);
        // Both are walked in reading order, so neither is searched.
        let (mut earlier, mut lower) = (before.words().peekable(), &words[..]);
        for (index, &(start, word)) in words.iter().enumerate() {
            while earlier.next_if(|(square, _)| place(square) < place(&start)).is_some() {}
            let old = earlier.next_if(|&(square, _)| square == start).map_or(0, |(_, old)| old.alive);
            surveyor.add_changes(old, word.alive);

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
            surveyor.add_pairs(word, [east, south_west, below, south_east]);
        }
        let mut survey = surveyor.finish();
        // The words that were emptied altogether have not been visited.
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
}

/// A survey under way. Each lane keeps its own sums, because adding lanes together costs more than counting bits.
pub(crate) struct Surveyor<V> {
    births: V,
    deaths: V,
    pairs: CountInFours<V>,
    mixed_pairs: CountInFours<V>,
}

impl<V: Vector> Surveyor<V> {
    #[inline(always)]
    pub fn new() -> Surveyor<V> {
        let none = CountInFours { ones: V::zero(), twos: V::zero(), fours: V::zero() };
        Surveyor { births: V::zero(), deaths: V::zero(), pairs: none, mixed_pairs: none }
    }

    /// Counts the births and deaths on some squares.
    #[inline(always)]
    pub fn add_changes(&mut self, before: V, after: V) {
        self.births = self.births.plus_ones(after.and_not(before));
        self.deaths = self.deaths.plus_ones(before.and_not(after));
    }

    /// Counts the pairs that some squares make with their [`LATER_NEIGHBOURS`].
    #[inline(always)]
    pub fn add_pairs(&mut self, here: Word<V>, later_neighbours: [Word<V>; 4]) {
        let (mut pairs, mut mixed) = ([V::zero(); 4], [V::zero(); 4]);
        for (side, neighbour) in later_neighbours.into_iter().enumerate() {
            pairs[side] = here.alive & neighbour.alive;
            mixed[side] = pairs[side] & (here.black ^ neighbour.black);
        }
        self.pairs.add(pairs);
        self.mixed_pairs.add(mixed);
    }

    #[inline(always)]
    pub fn finish(self) -> Survey {
        let (births, deaths) = (self.births.sum(), self.deaths.sum());
        Survey { births, deaths, pairs: self.pairs.total(), mixed_pairs: self.mixed_pairs.total() }
    }
}

/// Counts the bits of four vectors for the price of one: each bit's place has a two-digit binary counter, and only
/// what that carries is counted.
#[derive(Clone, Copy)]
struct CountInFours<V> {
    ones: V,
    twos: V,
    /// A number in each lane.
    fours: V,
}

impl<V: Vector> CountInFours<V> {
    #[inline(always)]
    fn add(&mut self, [a, b, c, d]: [V; 4]) {
        let (halfway, first_carry) = (V::parity(self.ones, a, b), V::majority(self.ones, a, b));
        let second_carry = V::majority(halfway, c, d);
        self.ones = V::parity(halfway, c, d);
        self.fours = self.fours.plus_ones(V::majority(self.twos, first_carry, second_carry));
        self.twos = V::parity(self.twos, first_carry, second_carry);
    }

    #[inline(always)]
    fn total(self) -> u64 {
        self.fours.shl(1).plus_ones(self.twos).shl(1).plus_ones(self.ones).sum()
    }
}

/// Counters or points, counted in each lane as in a [`Surveyor`].
pub(crate) struct Headcount<V>(Word<V>);

impl<V: Vector> Headcount<V> {
    #[inline(always)]
    pub fn new() -> Headcount<V> {
        Headcount(Word { alive: V::zero(), black: V::zero() })
    }

    #[inline(always)]
    pub fn add(&mut self, counters: Word<V>) {
        self.0 = Word { alive: self.0.alive.plus_ones(counters.alive), black: self.0.black.plus_ones(counters.black) };
    }

    #[inline(always)]
    pub fn total(&self) -> ByColour<u64> {
        let black = self.0.black.sum();
        ByColour { white: self.0.alive.sum() - black, black }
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
