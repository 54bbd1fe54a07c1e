//! `lifeplus merge`: one census or sweep from its shards, or a report on one file.

use std::path::PathBuf;

use crate::lab::experiment::{Experiment, merge_partial};
use crate::lab::sweep::Sweep;
use crate::{Error, Result, message};

use crate::cli::census::CensusReports;
use crate::cli::console::Console;
use crate::cli::experiment::{self, Destination, Files, Reports};
use crate::cli::sweep::SweepReports;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[arg(long)]
    partial: bool,
    #[command(flatten)]
    results: Files,
    #[command(flatten)]
    census: CensusReports,
    #[command(flatten)]
    sweep: SweepReports,
}

pub fn run(args: Args, console: &Console) -> Result<()> {
    // The first file tells what is being merged, even if it is damaged. It may be a pipe, and so is read only once.
    let first = experiment::read_text(&args.files[0])?;
    let stray = |kind| Err(Error::invalid(message!("merge-other-options", kind = kind)));
    match first.contains(&format!("\"{}\"", Sweep::KIND)) {
        true if args.census.are_asked_for() => stray("sweep"),
        true => args.merge(first, &args.sweep, console),
        false if args.sweep.are_asked_for() => stray("census"),
        false => args.merge(first, &args.census, console),
    }
}

impl Args {
    fn merge<R: Reports>(&self, first: String, reports: &R, console: &Console) -> Result<()> {
        let destination = Destination { files: &self.results, reports, rows: None };
        destination.check(&Vec::from_iter(self.files.iter().map(PathBuf::as_path)))?;
        let mut first = Some(first);
        let parts = self.files.iter().map(|path| {
            let text = first.take().map_or_else(|| experiment::read_text(path), Ok)?;
            let name = path.display().to_string();
            Ok((name.clone(), R::Experiment::from_json(&text).map_err(|error| error.at(name))?))
        });
        let merged = merge_partial(parts)?;
        if let Some(missing) = merged.coverage().missing() {
            let only_reports = self.files.len() == 1 && self.results.output.is_none();
            if !self.partial && !only_reports {
                return Err(Error::invalid(message!("merge-incomplete", missing = missing)));
            }
            console.note(&missing);
        }
        reports.check(&merged)?;
        destination.file().map_or(Ok(()), |file| experiment::check_replaceable(file.path(), &merged))?;
        destination.save(&merged)?;
        destination.report(&merged, console)
    }
}
