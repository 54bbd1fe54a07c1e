//! A census: seeded soups, each run to its cycle, and their objects counted by canonical code.
//!
//! ```
//! use lifeplus::lab::census::{Census, Settings, Shard};
//! use lifeplus::rules::Board;
//! use lifeplus::{Progress, Seed};
//!
//! let settings = Settings::new(Board::CHESS, 100, Seed(1))?;
//! let run = |shard| {
//!     let mut census = Census::new(settings, shard);
//!     census.run(None, &Progress::new(), |_| Ok(())).map(|()| census)
//! };
//! let merged = Census::merge(vec![run(Shard::new(2, 2)?)?, run(Shard::new(1, 2)?)?])?;
//! assert_eq!(merged.to_json(), run(Shard::WHOLE)?.to_json());
//! # Ok::<(), lifeplus::Error>(())
//! ```

mod cache;
mod classifier;
mod clusters;
mod entry;
mod file;
mod findings;
mod lanes;
mod merge;
mod pieces;
mod ranges;
mod rows;
mod runner;
mod settings;
mod shard;
mod soups;
mod splitter;
mod tally;
mod worker;

use std::cmp::Reverse;
use std::ops::Range;

pub use entry::{Entry, Fates};
use findings::Findings;
pub use findings::{Best, Records};
use ranges::Ranges;
pub(crate) use runner::Knowledge;
pub use settings::Settings;
pub use shard::Shard;

/// A census or a shard of one, finished or not.
#[derive(Clone, Debug)]
pub struct Census {
    settings: Settings,
    shard: Shard,
    /// Into how many shards the work was divided. A partial merge remembers it, to name the missing ones.
    shards: u64,
    done: Ranges,
    findings: Findings,
}

impl Census {
    /// A census that has not begun.
    pub fn new(settings: Settings, shard: Shard) -> Census {
        Census { settings, shard, shards: shard.of(), done: Ranges::default(), findings: Findings::default() }
    }

    /// What it sows.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Its share of the soups.
    pub fn shard(&self) -> Shard {
        self.shard
    }

    /// Whether every soup of its shard is done.
    pub fn is_complete(&self) -> bool {
        self.soups_left() == 0
    }

    /// How many soups it has counted.
    pub fn soups_done(&self) -> u64 {
        self.done.count()
    }

    /// How many soups of its shard are not yet done.
    pub fn soups_left(&self) -> u64 {
        self.range().end - self.range().start - self.soups_done()
    }

    /// The generations that the soups took.
    pub fn generations(&self) -> u64 {
        self.findings.generations
    }

    /// How many soups reached no cycle within the limit, and so gave no objects.
    pub fn undecided(&self) -> u64 {
        self.findings.undecided
    }

    /// How many objects were found, of all sorts together.
    pub fn total(&self) -> u64 {
        self.findings.objects.values().map(|sighting| sighting.count).sum()
    }

    /// The best soups.
    pub fn records(&self) -> &Records {
        &self.findings.records
    }

    /// Every sort of object, the commonest first, and those equally common in the order of their codes.
    pub fn objects(&self) -> Vec<Entry> {
        self.entries().collect()
    }

    /// As [`objects`](Self::objects), but a sample is sown only for the entries that are taken.
    pub(crate) fn entries(&self) -> impl DoubleEndedIterator<Item = Entry> + ExactSizeIterator {
        let (soups, mut sorted) = (self.settings.sower(), Vec::from_iter(&self.findings.objects));
        sorted.sort_by_key(|(_, sighting)| Reverse(sighting.count));
        sorted.into_iter().map(move |(code, sighting)| Entry::new(code, sighting, &soups))
    }

    fn range(&self) -> Range<u64> {
        self.shard.range(self.settings.soups())
    }

    fn is_whole(&self) -> bool {
        self.soups_done() == self.settings.soups()
    }
}
