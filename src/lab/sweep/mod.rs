//! A sweep: who wins seeded soups, at every combination of some settings.
//!
//! ```
//! use lifeplus::lab::sweep::{Axis, Lists, Settings, Shard, Sweep};
//! use lifeplus::{Progress, Seed};
//!
//! let points = Lists::default().with(Axis::Share, "0.2..0.8:0.3")?.points()?;
//! let mut sweep = Sweep::new(Settings::new(points, 1000, Seed(1))?, Shard::WHOLE);
//! sweep.run(None, &Progress::new(), |_| Ok(()))?;
//! let black_wins: Vec<u64> = sweep.results().map(|(_, tally)| tally.wins.black).collect();
//! assert!(black_wins.len() == 3 && black_wins.is_sorted());
//! # Ok::<(), lifeplus::Error>(())
//! ```

mod axis;
mod batch;
mod file;
mod leaps;
mod lists;
mod measure;
mod outcome;
mod player;
mod point;
mod rows;
mod run;
mod series;
mod settings;
mod statistics;
mod tables;
mod tally;
#[cfg(test)]
mod tests;

use std::num::NonZeroUsize;
use std::ops::Range;

pub use axis::Axis;
pub use batch::play;
pub use lists::Lists;
pub(crate) use lists::parse_share;
pub use measure::Measure;
pub(crate) use measure::Sample;
pub use outcome::Outcome;
pub use point::Point;
pub(crate) use rows::RowFormat;
pub(crate) use series::Totals;
pub use settings::Settings;
pub use statistics::{Estimate, Spread};
pub use tally::Tally;

use super::experiment::{self, Coverage, Experiment, Packing};
pub use super::experiment::{Colours, Shard};
use crate::text::Message;
use crate::{Progress, Result, Seed, message};

/// A sweep or a shard of one, finished or not.
#[derive(Clone, Debug)]
pub struct Sweep {
    settings: Settings,
    coverage: Coverage,
    /// One for each point.
    tallies: Vec<Tally>,
}

impl Sweep {
    /// A sweep that has not begun. A shard has its part of the soups at every point.
    pub fn new(settings: Settings, shard: Shard) -> Sweep {
        let points = settings.points().len();
        let coverage = Coverage::new(settings.soups(), points as u64, shard);
        Sweep { settings, coverage, tallies: vec![Tally::default(); points] }
    }

    /// The whole sweep, from its parts in any order. Different settings, overlaps and missing soups are errors.
    pub fn merge(parts: Vec<Sweep>) -> Result<Sweep> {
        experiment::merge(parts)
    }

    /// What it sows.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Whether every soup of its shard is done.
    pub fn is_complete(&self) -> bool {
        self.coverage.soups_left() == 0
    }

    /// Each point, with what its soups have given so far.
    pub fn results(&self) -> impl ExactSizeIterator<Item = (&Point, &Tally)> + Clone {
        self.settings.points().iter().zip(&self.tallies)
    }

    /// What all its points have in common, as a sentence.
    pub(crate) fn describe(&self) -> Message {
        let (settings, (varied, fixed)) = (&self.settings, self.settings.varied_and_fixed());
        let (common, seed) = (Axis::describe(&fixed, &settings.points()[0]), settings.seed().to_string());
        message!("sweep-settings", soups = settings.soups(), seed = seed, varied = varied.len(), common = common)
    }
}

impl Experiment for Sweep {
    const KIND: &str = "sweep";

    fn from_json(text: &str) -> Result<Sweep> {
        Sweep::from_json(text)
    }

    fn to_json(&self) -> String {
        self.to_json()
    }

    fn seed(&self) -> Seed {
        self.settings.seed()
    }

    fn coverage(&self) -> &Coverage {
        &self.coverage
    }

    fn difference(&self, expected: &Sweep) -> Option<Message> {
        self.settings.difference(&expected.settings)
    }

    fn add(&mut self, part: Sweep) -> Result<()> {
        self.coverage.add(&part.coverage);
        self.tallies.iter_mut().zip(&part.tallies).for_each(|(own, other)| own.add(other));
        Ok(())
    }

    fn tasks(&self, most: u64) -> Vec<Vec<Range<u64>>> {
        self.coverage.tasks(most, |soup| Packing::of(self.settings.point_of(soup).board()).squares() as u64)
    }

    fn run_task(&mut self, task: Vec<Range<u64>>, threads: Option<NonZeroUsize>, progress: &Progress) -> Result<()> {
        self.run_soups(task, None, threads, progress, |_| Ok(()))
    }

    fn run(
        &mut self,
        threads: Option<NonZeroUsize>,
        progress: &Progress,
        on_update: impl FnMut(&Sweep) -> Result<()>,
    ) -> Result<()> {
        self.run(threads, progress, on_update)
    }
}
