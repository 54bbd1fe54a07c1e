//! What a match shows. The unit is the pair of games, since the two share an opening.

use crate::rules::Colour;
use crate::{Error, Result, message};

/// Standard errors on each side of a 95% interval.
const CONFIDENCE: f64 = 1.96;
/// The chance that a sequential test accepts the wrong hypothesis.
const RISK: f64 = 0.05;
/// Imagined pairs of each score, so that a few equal results do not pass for certainty.
const PRIOR: f64 = 0.25;
const WIDEST_HYPOTHESIS: f64 = 1000.0;

/// The results of a match, from the first player's side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Standings {
    /// Games won.
    pub wins: u32,
    /// Games drawn.
    pub draws: u32,
    /// Games lost.
    pub losses: u32,
    /// The pairs that brought 0, ½, 1, 1½ and 2 points.
    pub pairs: [u32; 5],
    /// Games won by whoever had White.
    pub white_wins: u32,
}

/// A difference in rating, with its 95% interval. A figure is infinite where the score is 0 or 100%.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Elo {
    /// The first player's lead.
    pub estimate: f64,
    /// The interval's lower end.
    pub low: f64,
    /// The interval's upper end.
    pub high: f64,
}

impl Standings {
    /// Adds the winners of a pair, in whose first game the first player had White.
    pub(super) fn add(&mut self, winners: [Option<Colour>; 2]) {
        let mut half_points = 0;
        for (winner, own) in winners.into_iter().zip([Colour::White, Colour::Black]) {
            let (tally, gain) = match winner {
                None => (&mut self.draws, 1),
                Some(winner) if winner == own => (&mut self.wins, 2),
                Some(_) => (&mut self.losses, 0),
            };
            *tally += 1;
            half_points += gain;
            self.white_wins += u32::from(winner == Some(Colour::White));
        }
        self.pairs[half_points] += 1;
    }

    /// The games played.
    pub fn games(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// The first player's share of the points, from 0 to 1.
    pub fn score(&self) -> f64 {
        self.share(self.wins)
    }

    /// White's share of the points, from 0 to 1.
    pub fn white_share(&self) -> f64 {
        self.share(self.white_wins)
    }

    /// The first player's lead in rating.
    pub fn elo(&self) -> Elo {
        let elo = |score: f64| 400.0 * (score.max(0.0) / (1.0 - score).max(0.0)).log10();
        let (score, (mean, variance)) = (self.score(), self.mean_and_its_variance());
        let margin = CONFIDENCE * variance.sqrt();
        Elo { estimate: elo(score), low: elo(score.min(mean - margin)), high: elo(score.max(mean + margin)) }
    }

    fn share(&self, wins: u32) -> f64 {
        if self.games() == 0 { 0.5 } else { (f64::from(wins) + f64::from(self.draws) / 2.0) / f64::from(self.games()) }
    }

    /// Of the score in a pair, from 0 to 1.
    fn mean_and_its_variance(&self) -> (f64, f64) {
        let counts = self.pairs.map(|count| f64::from(count) + PRIOR);
        let total: f64 = counts.iter().sum();
        let moment = |power| (0..5).map(|bin| counts[bin] * (bin as f64 / 4.0).powi(power)).sum::<f64>() / total;
        (moment(1), (moment(2) - moment(1).powi(2)) / total)
    }
}

/// One of the two claims that an [`Sprt`] decides between.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Hypothesis {
    /// The first player leads by the lower figure, or less.
    Lower,
    /// It leads by the higher figure, or more.
    Higher,
}

/// A sequential probability ratio test on the five scores of a pair, with a 5% risk of each error.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    scores: [f64; 2],
}

impl Sprt {
    /// A test between two leads in Elo.
    pub fn new(lower: f64, higher: f64) -> Result<Sprt> {
        match -WIDEST_HYPOTHESIS <= lower && lower < higher && higher <= WIDEST_HYPOTHESIS {
            true => Ok(Sprt { scores: [lower, higher].map(|elo| 1.0 / (1.0 + 10f64.powf(-elo / 400.0))) }),
            false => Err(Error::invalid(message!("match-sprt-invalid", limit = WIDEST_HYPOTHESIS as u32))),
        }
    }

    /// How far from zero the log-likelihood ratio must be to decide.
    pub fn bound(&self) -> f64 {
        ((1.0 - RISK) / RISK).ln()
    }

    /// The evidence for the higher lead, in the normal approximation.
    pub fn log_likelihood_ratio(&self, standings: &Standings) -> f64 {
        let ((mean, variance), [lower, higher]) = (standings.mean_and_its_variance(), self.scores);
        (higher - lower) * (2.0 * mean - lower - higher) / (2.0 * variance)
    }

    /// The decision, if there is one yet.
    pub fn accepted(&self, standings: &Standings) -> Option<Hypothesis> {
        let ratio = self.log_likelihood_ratio(standings);
        (ratio.abs() >= self.bound()).then_some(if ratio > 0.0 { Hypothesis::Higher } else { Hypothesis::Lower })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_match_a_worked_example() {
        let (white, black) = (Some(Colour::White), Some(Colour::Black));
        let mut standings = Standings::default();
        for (winners, times) in [([white, black], 50), ([white, white], 30), ([None, None], 20)] {
            (0..times).for_each(|_| standings.add(winners));
        }
        assert_eq!(
            standings,
            Standings { wins: 130, draws: 40, losses: 30, pairs: [0, 0, 50, 0, 50], white_wins: 110 }
        );
        assert_eq!((standings.score(), standings.white_share()), (0.75, 0.65));
        // Without the prior, the standard error is 0.025: a score of 70.1 to 79.9%.
        let Elo { estimate, low, high } = standings.elo();
        assert!((estimate - 190.85).abs() < 0.01 && (low - 148.0).abs() < 4.0 && (high - 240.0).abs() < 4.0);
        let accepted = |lower, higher| Sprt::new(lower, higher).unwrap().accepted(&standings);
        assert_eq!(accepted(0.0, 20.0), Some(Hypothesis::Higher));
        assert_eq!(accepted(180.0, 200.0), None);
        assert_eq!(accepted(300.0, 400.0), Some(Hypothesis::Lower));
    }

    #[test]
    fn one_pair_proves_nothing() {
        let mut standings = Standings::default();
        standings.add([Some(Colour::White), Some(Colour::Black)]);
        assert_eq!(Sprt::new(0.0, 50.0).unwrap().accepted(&standings), None);
        assert!(standings.elo().low < 0.0);
        assert!(Sprt::new(5.0, 5.0).is_err() && Sprt::new(f64::NAN, 5.0).is_err());
    }
}
