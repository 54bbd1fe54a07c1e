//! What a census and a sweep share: numbered soups, the two ways to step them, and the sharing of the work among
//! threads, shards and sittings.

pub(crate) mod alone;
mod coverage;
pub(crate) mod file;
pub(crate) mod lanes;
mod merge;
mod packed;
mod ranges;
mod runner;
mod shard;
mod soups;
mod watch;

use std::num::NonZeroUsize;
use std::ops::Range;

pub use coverage::Coverage;
pub(crate) use merge::{merge, merge_partial};
pub(crate) use packed::{Packing, is_set};
pub(crate) use ranges::Ranges;
pub(crate) use runner::{News, Runner, Worker};
pub use shard::Shard;
pub use soups::Colours;
pub(crate) use soups::{Soups, Sower};
pub(crate) use watch::{Verdict, Watch};

use crate::text::Message;
use crate::{Progress, Result, Seed, message};

/// JavaScript reads every soup's number exactly.
pub(crate) const MOST_SOUPS: u64 = 1_000_000_000_000_000;

/// A census or a sweep, as checkpoints, `merge` and clusters see it.
pub trait Experiment: Clone + Send + Sync {
    /// `census` or `sweep`, as a variant of messages.
    const KIND: &str;

    /// Reads its file.
    fn from_json(text: &str) -> Result<Self>;

    /// The text of its file.
    fn to_json(&self) -> String;

    /// The seed from which its soups follow.
    fn seed(&self) -> Seed;

    /// Which soups it is to do, and which it has done.
    fn coverage(&self) -> &Coverage;

    /// The first setting that is not as in `expected`, with both values.
    fn difference(&self, expected: &Self) -> Option<Message>;

    /// Takes in a part that has the same settings, and no soup in common with it.
    fn add(&mut self, part: Self) -> Result<()>;

    /// The soups that are left, as at most so many tasks that take about equally long.
    fn tasks(&self, most: u64) -> Vec<Vec<Range<u64>>>;

    /// Runs one of the [`tasks`](Self::tasks) of an experiment with the same settings.
    fn run_task(&mut self, task: Vec<Range<u64>>, threads: Option<NonZeroUsize>, progress: &Progress) -> Result<()>;

    /// Does all that is left.
    fn run(
        &mut self,
        threads: Option<NonZeroUsize>,
        progress: &Progress,
        on_update: impl FnMut(&Self) -> Result<()>,
    ) -> Result<()>;

    /// As [`difference`](Self::difference), where another shard is a difference too.
    fn difference_as_part(&self, expected: &Self) -> Option<Message> {
        let [own, other] = [self, expected].map(|experiment| experiment.coverage().shard().to_string());
        let shards =
            (own != other).then(|| message!("census-difference", setting = "shard", found = own, expected = other));
        self.difference(expected).or(shards)
    }

    /// Takes in the result of a task, unless it has other settings or soups that are counted already.
    fn receive(&mut self, part: Self) -> Result<()> {
        merge::require_fit(self, &part, &[])?;
        self.add(part)
    }
}
