//! The chances and means that a sweep estimates.

use std::str::FromStr;

use super::{Estimate, Spread, Tally};
use crate::rules::Colour::{self, Black, White};
use crate::text::{Message, excerpt};
use crate::{Error, Result, message};

/// A chance or a mean at one point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Measure {
    /// The chance that this side wins.
    Wins(Colour),
    /// The chance of a draw.
    Draws,
    /// The chance that no counter of this colour is left on the board.
    Extinct(Colour),
    /// This side's counters at the end.
    Counters(Colour),
    /// This side's reserve at the end.
    Reserve(Colour),
    /// The generation of the end.
    Generations,
}

impl Measure {
    pub(crate) const ALL: [Measure; 10] = [
        Measure::Wins(White),
        Measure::Wins(Black),
        Measure::Draws,
        Measure::Extinct(White),
        Measure::Extinct(Black),
        Measure::Counters(White),
        Measure::Counters(Black),
        Measure::Reserve(White),
        Measure::Reserve(Black),
        Measure::Generations,
    ];

    /// Its name in files and tables, such as `black_wins`. `FromStr` also reads it with a hyphen.
    pub fn name(self) -> String {
        match self {
            Measure::Wins(side) => format!("{}_wins", side.name()),
            Measure::Draws => "draws".to_owned(),
            Measure::Extinct(side) => format!("{}_extinct", side.name()),
            Measure::Counters(side) => side.name().to_owned(),
            Measure::Reserve(side) => format!("{}_reserve", side.name()),
            Measure::Generations => "generations".to_owned(),
        }
    }

    pub(crate) fn heading(self) -> Message {
        message!("sweep-measure", measure = self.name())
    }

    pub(crate) fn is_chance(self) -> bool {
        matches!(self, Measure::Wins(_) | Measure::Draws | Measure::Extinct(_))
    }
}

impl FromStr for Measure {
    type Err = Error;

    fn from_str(text: &str) -> Result<Measure> {
        let wanted = text.trim().to_lowercase().replace('-', "_");
        Measure::ALL.into_iter().find(|measure| measure.name() == wanted).ok_or_else(|| {
            let names = Measure::ALL.map(|measure| measure.name().replace('_', "-")).join(", ");
            Error::invalid(message!("sweep-measure-unknown", text = excerpt(text), names = names))
        })
    }
}

/// What a measure is estimated from.
pub(crate) enum Sample {
    /// So many of the soups that ended.
    Hits(u64),
    Spread(Spread),
}

impl Tally {
    /// A chance or a mean among the soups that have ended, or `None` if none has.
    pub fn estimate(&self, measure: Measure) -> Option<Estimate> {
        match self.sample(measure) {
            Sample::Hits(hits) => Estimate::of_chance(hits, self.decided()),
            Sample::Spread(spread) => spread.estimate(),
        }
    }

    pub(crate) fn sample(&self, measure: Measure) -> Sample {
        match measure {
            Measure::Wins(side) => Sample::Hits(self.wins[side]),
            Measure::Draws => Sample::Hits(self.draws),
            Measure::Extinct(side) => Sample::Hits(self.extinct[side]),
            Measure::Counters(side) => Sample::Spread(self.counters[side]),
            Measure::Reserve(side) => Sample::Spread(self.reserve[side]),
            Measure::Generations => Sample::Spread(self.generations),
        }
    }

    /// Every estimate, by the name of its measure.
    pub(crate) fn estimates(&self) -> std::collections::BTreeMap<String, Option<Estimate>> {
        Measure::ALL.into_iter().map(|measure| (measure.name(), self.estimate(measure))).collect()
    }
}
