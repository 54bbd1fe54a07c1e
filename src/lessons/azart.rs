//! Two-colour Azart: a game of chance in which a random field plays itself out.

use rand::RngCore;

use crate::engine::{Options, Simulation};
use crate::lab::IdentifyOptions;
use crate::lab::identify::cycle;
use crate::rules::{Board, Border, ByColour, Colour, Position, Sowing};
use crate::{Count, Error, Progress, Result, Seed, message};

const SIDE: u64 = 20;
const DENSITY: f64 = 3.0 / 8.0;
/// Sowing and painting use the streams before this one.
const ROUND_STREAM: u64 = 3;

/// A match. Its seed fixes every round, so a longer match begins with the rounds of a shorter one.
///
/// ```
/// use lifeplus::lab::{Azart, AzartTally};
/// use lifeplus::{Progress, Seed};
///
/// let azart = Azart::new(Seed(7), Azart::DEFAULT_ROUNDS)?;
/// let mut tally = AzartTally::default();
/// for number in 1..=azart.rounds() {
///     tally.add(&azart.round(number, &Progress::new())?);
/// }
/// assert_eq!(tally.wins.white + tally.wins.black + tally.draws, 2);
/// # Ok::<(), lifeplus::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Azart {
    seed: Seed,
    rounds: u64,
}

/// One round, played out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AzartRound {
    /// The field as sown.
    pub start: Position,
    /// The generation of the first coloured position that repeats an earlier one.
    pub generations: u64,
    /// The position at that generation.
    pub end: Position,
    /// Each side's counters on the board at that generation, plus its reserve.
    pub score: ByColour<Count>,
}

/// The score of a match, in rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct AzartTally {
    /// The rounds each side has won.
    pub wins: ByColour<u64>,
    /// The rounds that ended level.
    pub draws: u64,
}

impl Azart {
    /// The length of a match unless the player chooses another.
    pub const DEFAULT_ROUNDS: u64 = 2;
    /// The longest match.
    pub const MAX_ROUNDS: u64 = 100_000;

    /// A match of 1 to [`Azart::MAX_ROUNDS`] rounds.
    pub fn new(seed: Seed, rounds: u64) -> Result<Azart> {
        let refusal = || message!("azart-rounds-outside", rounds = rounds, limit = Azart::MAX_ROUNDS);
        match rounds {
            0 => Err(Error::invalid(refusal())),
            1..=Azart::MAX_ROUNDS => Ok(Azart { seed, rounds }),
            _ => Err(Error::limit(refusal())),
        }
    }

    /// The seed that repeats this match.
    pub fn seed(self) -> Seed {
        self.seed
    }

    /// How many rounds it has.
    pub fn rounds(self) -> u64 {
        self.rounds
    }

    /// Plays one round, counted from 1. Rounds do not depend on each other.
    pub fn round(self, number: u64, progress: &Progress) -> Result<AzartRound> {
        if !(1..=self.rounds).contains(&number) {
            return Err(Error::invalid(message!("azart-no-round", number = number, rounds = self.rounds)));
        }
        let start = self.sow(number)?;
        let limit = IdentifyOptions::default().limit(start.board());
        let cycle = cycle::find(start.board(), &*start.counters()?, limit, progress)?
            .ok_or_else(|| Error::limit(message!("azart-endless", number = number, limit = limit)))?;
        let generations = cycle.settles + cycle.period;
        let mut simulation = Simulation::new(start.clone(), Options::default())?;
        simulation.advance(&generations.into(), progress)?;
        let mut score = simulation.population();
        Colour::BOTH.into_iter().for_each(|colour| score[colour] += &simulation.reserve()[colour]);
        Ok(AzartRound { start, generations, end: simulation.position()?, score })
    }

    /// Each round draws a seed of its own; adding its number would make neighbouring seeds share rounds.
    fn sow(self, number: u64) -> Result<Position> {
        let mut seeds = self.seed.generator(ROUND_STREAM);
        seeds.set_word_pos(2 * u128::from(number));
        let board = Board::new(SIDE, SIDE, Border::Mirror)?;
        let area = board.area().expect("the board is bounded");
        Position::new(board, Sowing::new(DENSITY).sow(area, Seed(seeds.next_u64()))?)
    }
}

impl AzartRound {
    /// The side with the higher score, or `None` for a draw.
    pub fn winner(&self) -> Option<Colour> {
        self.score.leader()
    }
}

impl AzartTally {
    /// Counts a round.
    pub fn add(&mut self, round: &AzartRound) {
        match round.winner() {
            Some(colour) => self.wins[colour] += 1,
            None => self.draws += 1,
        }
    }

    /// The side that has won more rounds, or `None` for a draw.
    pub fn winner(&self) -> Option<Colour> {
        self.wins.leader()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::rules::step;

    #[test]
    fn a_round_ends_on_the_first_repeat_by_the_plain_rules() {
        let azart = Azart::new(Seed(1), 12).unwrap();
        for number in 1..=azart.rounds() {
            let round = azart.round(number, &Progress::new()).unwrap();
            let mut counters = round.start.counters().unwrap().into_owned();
            let (mut seen, mut points) = (HashSet::new(), ByColour::<u64>::default());
            while seen.insert(counters.clone()) {
                let next = step(round.start.board(), &counters);
                Colour::BOTH.into_iter().for_each(|colour| points[colour] += next.points()[colour]);
                counters = next.counters;
            }
            assert_eq!(round.generations, seen.len() as u64);
            for colour in Colour::BOTH {
                assert_eq!(round.score[colour], counters.population()[colour] + points[colour]);
            }
        }
    }

    #[test]
    fn fields_differ_and_are_three_eighths_full_in_even_colours() {
        let fields = (0..20).flat_map(|seed| (1..=20).map(move |number| (Azart::new(Seed(seed), 20), number)));
        let fields: HashSet<_> = fields
            .map(|(azart, number)| azart.unwrap().sow(number).unwrap().counters().unwrap().into_owned())
            .collect();
        assert_eq!(fields.len(), 400);
        for colour in Colour::BOTH {
            let total: u64 = fields.iter().map(|field| field.population()[colour]).sum();
            assert!(total.abs_diff(400 * 75) < 600, "{total}");
        }
    }

    #[test]
    fn rounds_won_decide_the_match_and_points_do_not() {
        let mut tally = AzartTally::default();
        let winners = [(90, 1), (3, 3), (1, 2), (0, 1)].map(|(white, black)| {
            let score = ByColour { white, black }.map(Count::from);
            let field = Position::empty(Board::CHESS);
            tally.add(&AzartRound { start: field.clone(), generations: 1, end: field, score });
            tally.winner()
        });
        assert_eq!(winners, [Some(Colour::White), Some(Colour::White), None, Some(Colour::Black)]);
        assert_eq!(tally.draws, 1);
    }
}
