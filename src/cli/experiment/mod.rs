//! What `census`, `sweep` and `merge` share: their files, and the course of a run that can be stopped and resumed.

mod destination;
mod files;

use std::io::IsTerminal;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use crate::lab::experiment::{Experiment, Shard};
use crate::text::Message;
use crate::{Count, Error, ErrorKind, Progress, Result, Seed, message};
pub use destination::{Destination, Files, write};
pub use files::{Checkpoint, check_replaceable, read_text, remove_if_there};

use crate::cli::console::Console;
use crate::cli::output::Output;
use crate::cli::watch;

/// Shards started without a seed must still agree on one.
const SHARED_SEED: Seed = Seed(0);
/// Progress in a log, where there is no bar.
const BETWEEN_LOG_LINES: Duration = Duration::from_secs(10);

/// The options that say how a kind of experiment is reported.
pub trait Reports {
    type Experiment: Experiment;

    /// The files that they ask for, besides those of the [`Destination`].
    fn outputs(&self) -> Vec<&Output>;

    /// Fails now if they could not be made of this experiment once it is done.
    fn check(&self, _: &Self::Experiment) -> Result<()> {
        Ok(())
    }

    fn csv(experiment: &Self::Experiment) -> String;

    /// Writes those files.
    fn export(&self, experiment: &Self::Experiment, console: &Console) -> Result<()>;

    /// The report for a terminal.
    fn lines(&self, experiment: &Self::Experiment, console: &Console) -> Result<Vec<String>>;

    /// What it runs, as a variant of messages.
    fn unit(_: &Self::Experiment) -> &'static str {
        "soup"
    }

    fn how_far(experiment: &Self::Experiment) -> Message {
        how_far(experiment, Self::unit(experiment))
    }
}

pub fn how_far(experiment: &impl Experiment, unit: &str) -> Message {
    let (coverage, seed) = (experiment.coverage(), experiment.seed().to_string());
    let done = coverage.soups_done();
    message!("census-how-far", done = done, soups = done + coverage.soups_left(), seed = seed, unit = unit)
}

/// The value of `--soups`. One too large is refused with the settings.
pub fn soups(count: &Count) -> u64 {
    count.to_u64().unwrap_or(u64::MAX)
}

/// Which part of the soups to run.
#[derive(clap::Args)]
pub struct Part {
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<u64>,
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
}

/// What an earlier run of the same command has left.
#[derive(Clone, Copy, PartialEq)]
pub enum Earlier {
    Nothing,
    Unfinished,
    /// The result itself.
    Finished,
}

/// One run of a command.
pub struct Sitting<'a, R: Reports> {
    pub experiment: R::Experiment,
    pub earlier: Earlier,
    pub checkpoint: Option<Checkpoint>,
    destination: Destination<'a, R>,
    console: &'a Console,
}

/// What an experiment calls about twice a second.
pub type OnUpdate<'a, E> = &'a mut dyn FnMut(&E) -> Result<()>;

impl<'a, R: Reports> Sitting<'a, R> {
    /// Takes up the experiment that an earlier run left, or else makes a `new` one.
    pub fn begin(
        part: &Part,
        destination: Destination<'a, R>,
        console: &'a Console,
        new: impl Fn(Seed, Shard) -> Result<R::Experiment>,
    ) -> Result<Sitting<'a, R>> {
        let (shard, given_seed) = (part.shard.unwrap_or(Shard::WHOLE), part.seed.map(Seed));
        let seed = given_seed.unwrap_or_else(|| if shard == Shard::WHOLE { Seed::fresh() } else { SHARED_SEED });
        let (fresh, checkpoint) = (new(seed, shard)?, destination.file().map(Checkpoint::beside));
        destination.check(&Vec::from_iter(checkpoint.as_ref().map(Checkpoint::path)))?;
        destination.reports.check(&fresh)?;
        let wanted = |found: Seed| new(given_seed.unwrap_or(found), shard);
        let found = checkpoint.as_ref().map(|checkpoint| checkpoint.resume(wanted)).transpose()?.flatten();
        let Some((file, experiment)) = found else {
            if given_seed.is_none() && shard != Shard::WHOLE && R::unit(&fresh) == "soup" {
                console.note(&message!("census-shared-seed", seed = seed.to_string()));
            }
            return Ok(Sitting { experiment: fresh, earlier: Earlier::Nothing, checkpoint, destination, console });
        };
        let is_written = checkpoint.as_ref().is_some_and(|own| !own.path().exists());
        let (kind, unit) = (R::Experiment::KIND, R::unit(&experiment));
        let (earlier, note) = match is_written && experiment.coverage().soups_left() == 0 {
            true => (Earlier::Finished, message!("census-finished-before", file = file, kind = kind, unit = unit)),
            false => (Earlier::Unfinished, message!("census-resuming", file = file, done = R::how_far(&experiment))),
        };
        console.note(&note);
        Ok(Sitting { experiment, earlier, checkpoint, destination, console })
    }

    /// Does `work` with a progress bar, and keeps the checkpoint up to date, also when the work fails.
    pub fn run(
        &mut self,
        work: impl FnOnce(&mut R::Experiment, &ProgressBar, &Progress, OnUpdate<R::Experiment>) -> Result<()>,
    ) -> Result<()> {
        let Sitting { experiment, checkpoint, console, .. } = self;
        if self.earlier == Earlier::Finished {
            return Ok(());
        }
        watch::with_bar_at_hand(
            console.text(&message!("census-progress", kind = R::Experiment::KIND)),
            |bar, progress| {
                let mut logged = Instant::now();
                let outcome = work(experiment, bar, progress, &mut |experiment| {
                    if !std::io::stderr().is_terminal() && logged.elapsed() >= BETWEEN_LOG_LINES {
                        console.note(&R::how_far(experiment));
                        logged = Instant::now();
                    }
                    checkpoint.as_mut().map_or(Ok(()), |checkpoint| checkpoint.save_if_due(experiment))
                });
                match checkpoint {
                    Some(checkpoint) if outcome.is_err() => checkpoint.save(experiment).and(outcome),
                    _ => outcome,
                }
            },
        )
    }

    /// Writes the results, or says where the work that was stopped is kept.
    pub fn end(self, outcome: Result<()>) -> Result<()> {
        let Sitting { experiment, earlier, checkpoint, destination, console } = self;
        if let Err(error) = outcome {
            let done = R::how_far(&experiment);
            let stopped = match checkpoint {
                _ if error.kind() != ErrorKind::Cancelled => return Err(error),
                Some(checkpoint) => message!("census-stopped", done = done, file = checkpoint.name()),
                None => destination.show(&experiment, console).map(|()| done)?,
            };
            return Err(Error::new(ErrorKind::Cancelled, stopped));
        }
        if earlier != Earlier::Finished {
            destination.save(&experiment)?;
            checkpoint.map_or(Ok(()), Checkpoint::remove)?;
        }
        destination.report(&experiment, console)
    }

    /// Reports on the soups done.
    pub fn report(&self) -> Result<()> {
        self.destination.report(&self.experiment, self.console)
    }
}
