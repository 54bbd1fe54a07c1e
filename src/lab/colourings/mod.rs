//! What happens to colour, and who scores: every colouring of one shape, or a sample of them.
//!
//! Colour never affects shape, so the shape's history is worked out once ([`shape`]). Along it each
//! newborn's colour is a majority vote of older counters: a circuit ([`circuit`]), which is then run
//! on hundreds of colourings at once, one in each bit of a vector ([`batch`]).

mod batch;
mod circuit;
mod findings;
mod judge;
mod points;
mod sets;
mod shape;
mod study;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

pub use points::{LongRun, Margin, Points};
pub use study::{ColourLoss, ColourPeriod, Colourings, FirstCycle, Influence, Portion};

use self::batch::{Batches, Source};
use self::findings::Findings;
use self::judge::Judge;
use self::shape::Shape;
use crate::rules::Position;
use crate::simd::Backend;
use crate::threads::Crew;
use crate::{Error, Progress, Result, Seed, message};

/// A shape of up to this many counters has all its colourings tried, unless a sample is asked for.
const MOST_COUNTERS_BY_DEFAULT: usize = 26;
const DEFAULT_SAMPLE: u64 = 100_000;
/// No study tries more than 2 to this power.
const LARGEST_STUDY: u32 = 40;
/// A thread takes this many words of 64 colourings at a time.
const WORDS_AT_A_TIME: u64 = 64;

/// Which colourings [`colourings`] tries.
#[derive(Clone, Copy, Debug, Default)]
pub struct ColouringsOptions {
    limit: Option<u64>,
    seed: Option<Seed>,
}

impl ColouringsOptions {
    /// Tries every colouring if there are at most `limit`, and a random sample of that size otherwise.
    /// By default all are tried for up to 26 counters, and 100,000 for more.
    pub fn with_limit(self, limit: u64) -> ColouringsOptions {
        ColouringsOptions { limit: Some(limit), ..self }
    }

    /// Draws a sample from this seed and not a fresh one.
    pub fn with_seed(self, seed: Seed) -> ColouringsOptions {
        ColouringsOptions { seed: Some(seed), ..self }
    }

    fn source(self, counters: usize) -> Result<Source> {
        let all = 1u64.checked_shl(counters.min(64) as u32).unwrap_or(u64::MAX);
        match self.limit.unwrap_or(if counters <= MOST_COUNTERS_BY_DEFAULT { all } else { DEFAULT_SAMPLE }) {
            0 => Err(Error::invalid(message!("colourings-none-asked"))),
            limit if limit.min(all) > 1 << LARGEST_STUDY => {
                Err(Error::limit(message!("colourings-too-many", exponent = LARGEST_STUDY)))
            }
            limit if limit >= all => Ok(Source { count: all, seed: None }),
            limit => Ok(Source { count: limit, seed: Some(self.seed.unwrap_or_else(Seed::fresh)) }),
        }
    }
}

/// Studies the colourings of a position's shape; its own colours and reserves are ignored.
///
/// The shape must come to repeat, on the plane perhaps in another place. Spaceships that escape are set aside,
/// as [`identify`](super::identify) sets them aside.
///
/// ```
/// use lifeplus::lab::{ColouringsOptions, colourings};
/// use lifeplus::{Progress, formats::notation, rules::Board};
///
/// let glider = notation::parse("b5 c57 d56", Board::PLANE)?;
/// let study = colourings(&glider, &ColouringsOptions::default(), &Progress::new())?;
/// assert_eq!((study.mixed, study.first_cycle.loses_colour.count, study.first_cycle.restored.count), (30, 26, 2));
/// # Ok::<(), lifeplus::Error>(())
/// ```
pub fn colourings(position: &Position, options: &ColouringsOptions, progress: &Progress) -> Result<Colourings> {
    study_on(Backend::best(), position, options, progress)
}

fn study_on(
    backend: Backend,
    position: &Position,
    options: &ColouringsOptions,
    progress: &Progress,
) -> Result<Colourings> {
    let shape = Shape::of(position, progress)?;
    let source = options.source(shape.start.len())?;
    let (words, next_word) = (source.count.div_ceil(64), AtomicU64::new(0));
    let mut crew = Crew::for_tasks(words.div_ceil(WORDS_AT_A_TIME), None)?;
    let mut parts = crew.run_on_each(|| {
        let (mut findings, mut judge) = (Findings::default(), Judge::new(&shape));
        loop {
            let first = next_word.fetch_add(WORDS_AT_A_TIME, Relaxed);
            if first >= words {
                return Ok(findings);
            }
            progress.check()?;
            progress.report(first as f64 / words as f64);
            let words = first..words.min(first + WORDS_AT_A_TIME);
            backend.run(Batches {
                shape: &shape,
                source,
                words,
                findings: &mut findings,
                judge: &mut judge,
                progress,
            })?;
        }
    });
    let findings =
        parts.try_fold(Findings::default(), |all, part: Result<Findings>| Ok::<_, Error>(all.merged(part?)))?;
    Colourings::new(&shape, source, &findings)
}

#[cfg(test)]
mod tests;
