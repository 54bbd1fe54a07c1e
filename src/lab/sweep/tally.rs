//! What the soups of one point have given. Tallies add up to the same in any order.

use super::{Outcome, Spread, Totals};
use crate::rules::{ByColour, Colour};

/// The results at one point of a sweep.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Tally {
    /// The soups that have been run.
    pub soups: u64,
    /// Those of them that reached no cycle within the limit. They have no part in the fields below.
    pub undecided: u64,
    /// The soups that each side won.
    pub wins: ByColour<u64>,
    /// The soups that ended level.
    pub draws: u64,
    /// The soups that ended without a counter of this colour on the board.
    pub extinct: ByColour<u64>,
    /// The soups that ended with an empty board. They are among those of both colours.
    pub both_extinct: u64,
    /// The counters on the board at the end.
    pub counters: ByColour<Spread>,
    /// The reserves at the end.
    pub reserve: ByColour<Spread>,
    /// The generation of the end.
    pub generations: Spread,
    /// From generation 0 on, over all the soups run, if the sweep has a time series.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) series: Vec<Totals>,
}

impl Tally {
    /// The soups that have ended.
    pub(crate) fn decided(&self) -> u64 {
        self.soups - self.undecided
    }

    #[inline]
    pub(super) fn count(&mut self, outcome: Option<Outcome>) {
        self.soups += 1;
        let Some(outcome) = outcome else {
            self.undecided += 1;
            return;
        };
        let winner = outcome.winner();
        self.draws += u64::from(winner.is_none());
        for colour in Colour::BOTH {
            self.wins[colour] += u64::from(winner == Some(colour));
            self.extinct[colour] += u64::from(outcome.counters[colour] == 0);
            self.counters[colour].count(outcome.counters[colour]);
            self.reserve[colour].count(outcome.reserve[colour]);
        }
        self.both_extinct += u64::from(outcome.counters == ByColour::default());
        self.generations.count(outcome.generations);
    }

    pub(super) fn add(&mut self, other: &Tally) {
        self.soups += other.soups;
        self.undecided += other.undecided;
        self.wins = self.wins.plus(other.wins);
        self.draws += other.draws;
        self.extinct = self.extinct.plus(other.extinct);
        self.both_extinct += other.both_extinct;
        for colour in Colour::BOTH {
            self.counters[colour].add(other.counters[colour]);
            self.reserve[colour].add(other.reserve[colour]);
        }
        self.generations.add(other.generations);
        self.series.resize(self.series.len().max(other.series.len()), Totals::default());
        self.series.iter_mut().zip(&other.series).for_each(|(own, &other)| own.add(other));
    }

    /// Whether its counts agree with each other, as those of a file may not.
    pub(super) fn adds_up(&self) -> bool {
        let endings = [self.wins.white, self.wins.black, self.draws, self.undecided];
        let spreads =
            [self.counters.white, self.counters.black, self.reserve.white, self.reserve.black, self.generations];
        endings.into_iter().map(u128::from).sum::<u128>() == self.soups.into()
            && spreads.iter().all(|spread| spread.count == self.decided())
            && [self.extinct.white, self.extinct.black]
                .iter()
                .all(|count| (self.both_extinct..=self.decided()).contains(count))
    }
}
