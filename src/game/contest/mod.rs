//! Matches between computer players.

mod statistics;

use std::fmt;
use std::num::NonZeroUsize;
use std::str::FromStr;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rand::RngCore;

use super::computer::baseline_move;
use super::{Computer, Level, Limits, Outcome, Rules, State};
use crate::rules::ByColour;
use crate::text::excerpt;
use crate::threads::{self, Crew};
use crate::{Error, Progress, Result, Seed, message};

pub use statistics::{Elo, Hypothesis, Sprt, Standings};

/// Pairs that each thread is given between looks at the standings.
const BATCH: usize = 4;

/// One side of a [`Contest`]. As text: a level's number, or `baseline`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Player {
    /// The computer.
    Level(Level),
    /// Plain iterative alpha-beta on material: 3 for a counter on the board and 2 for one in reserve.
    Baseline,
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Player::Level(level) => level.fmt(f),
            Player::Baseline => f.pad("baseline"),
        }
    }
}

impl FromStr for Player {
    type Err = Error;

    fn from_str(text: &str) -> Result<Player> {
        match text.trim().parse() {
            Ok(number) => Level::new(number).map(Player::Level),
            Err(_) if text.trim().eq_ignore_ascii_case("baseline") => Ok(Player::Baseline),
            Err(_) => Err(Error::invalid(message!("match-no-player", text = excerpt(text)))),
        }
    }
}

/// A match: each random opening is played twice, with the colours swapped.
#[derive(Clone, Copy, Debug)]
pub struct Contest {
    players: [Player; 2],
    pairs: u32,
    seed: Seed,
    limits: Limits,
    rules: Rules,
    reserve: Option<ByColour<u32>>,
    threads: Option<NonZeroUsize>,
    sprt: Option<Sprt>,
}

impl Contest {
    /// The longest match, in pairs of games.
    pub(crate) const MAX_PAIRS: u32 = 1_000_000;

    /// A match of so many pairs of games, with `limits` on every move. The seed fixes the openings.
    pub fn new(players: [Player; 2], pairs: u32, limits: Limits, seed: Seed) -> Result<Contest> {
        if !(1..=Contest::MAX_PAIRS).contains(&pairs) {
            return Err(Error::limit(message!("match-pairs-outside", pairs = pairs, limit = Contest::MAX_PAIRS)));
        }
        Ok(Contest { players, pairs, seed, limits, rules: Rules::default(), reserve: None, threads: None, sprt: None })
    }

    /// Other options than the default.
    pub fn with_rules(self, rules: Rules) -> Contest {
        Contest { rules, ..self }
    }

    /// Other reserves than the usual.
    pub fn with_reserve(self, reserve: ByColour<u32>) -> Contest {
        Contest { reserve: Some(reserve), ..self }
    }

    /// At most this many games at once. There are never more than cores, which would eat into thinking time.
    pub fn with_threads(self, threads: NonZeroUsize) -> Contest {
        Contest { threads: Some(threads), ..self }
    }

    /// Ends the match as soon as this test decides.
    pub fn with_sprt(self, sprt: Sprt) -> Contest {
        Contest { sprt: Some(sprt), ..self }
    }

    /// Plays the match. Unless moves are limited by time, the standings depend on the seed alone.
    pub fn play(&self, progress: &Progress) -> Result<Standings> {
        let cores = threads::cores();
        let mut crew = Crew::for_tasks(self.pairs.into(), Some(self.threads.map_or(cores, |asked| asked.min(cores))))?;
        let mut standings = Standings::default();
        for batch in Vec::from_iter(0..self.pairs).chunks(BATCH * crew.size()) {
            for outcomes in self.play_pairs(batch, &mut crew, progress)? {
                standings.add(outcomes.map(|outcome| outcome.winner));
                progress.report(f64::from(standings.games()) / f64::from(2 * self.pairs));
                if self.sprt.is_some_and(|sprt| sprt.accepted(&standings).is_some()) {
                    return Ok(standings);
                }
            }
        }
        Ok(standings)
    }

    /// The outcomes are in the order of the pairs, whichever thread played them.
    fn play_pairs(&self, pairs: &[u32], crew: &mut Crew, progress: &Progress) -> Result<Vec<[Outcome; 2]>> {
        let outcomes: Vec<_> = pairs.iter().map(|_| OnceLock::new()).collect();
        let next = AtomicUsize::new(0);
        let play = || {
            let untaken = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            for index in untaken.take_while(|&index| index < pairs.len()) {
                _ = outcomes[index].set(self.play_pair(pairs[index], progress)?);
            }
            Ok(())
        };
        crew.run_on_each(play).collect::<Result<()>>()?;
        Ok(outcomes.into_iter().filter_map(OnceLock::into_inner).collect())
    }

    /// The first player has White in the first game.
    fn play_pair(&self, pair: u32, progress: &Progress) -> Result<[Outcome; 2]> {
        let mut random = self.seed.generator(pair.into());
        let opening = State::random(Seed(random.next_u64()), self.rules);
        let opening = opening.with_reserve(self.reserve.unwrap_or(opening.reserve()))?;
        let mut game = |white, black| {
            let mut computers = ByColour { white, black }.map(|player| match player {
                Player::Level(level) => Some(Computer::new(level, Seed(random.next_u64()))),
                Player::Baseline => None,
            });
            self.play_game(opening, &mut computers, progress)
        };
        let [first, second] = self.players;
        Ok([game(first, second)?, game(second, first)?])
    }

    fn play_game(
        &self,
        mut state: State,
        computers: &mut ByColour<Option<Computer>>,
        progress: &Progress,
    ) -> Result<Outcome> {
        loop {
            if let Some(outcome) = state.outcome() {
                return Ok(outcome);
            }

            state = state.play(match &mut computers[state.turn()] {
                Some(computer) => computer.think(&state, self.limits, progress)?.best,
                None => baseline_move(&state, self.limits, progress)?,
            })?;
        }
    }
}
