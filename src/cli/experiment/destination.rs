//! Where the results of a census or a sweep go.

use std::path::{Path, PathBuf};

use super::Reports;
use crate::lab::experiment::Experiment;
use crate::{Error, Progress, Result, message};

use crate::cli::console::Console;
use crate::cli::output::Output;

/// The files that both have.
#[derive(clap::Args)]
pub struct Files {
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<Output>,
    #[arg(long, value_name = "FILE")]
    csv: Option<Output>,
}

pub struct Destination<'a, R> {
    pub files: &'a Files,
    pub reports: &'a R,
    /// A file that the command itself writes as it goes.
    pub rows: Option<&'a Output>,
}

impl<R: Reports> Destination<'_, R> {
    /// The experiment's own file, if it is one that can be read back.
    pub fn file(&self) -> Option<&Output> {
        self.files.output.as_ref().filter(|output| !output.is_stdout() && !output.is_device())
    }

    /// Fails if a result could not be written, or if a report would replace another result or one of `kept`.
    pub fn check(&self, kept: &[&Path]) -> Result<()> {
        self.outputs().try_for_each(Output::check)?;
        let mut taken: Vec<_> =
            kept.iter().copied().chain(self.files.output.iter().map(Output::path)).map(resolved).collect();
        for report in self.report_files().filter(|report| report.is_stdout() || !report.is_device()) {
            if taken.contains(&resolved(report.path())) {
                return Err(Error::invalid(message!("census-same-file")).at(report.name()));
            }
            taken.push(resolved(report.path()));
        }
        Ok(())
    }

    pub fn save(&self, experiment: &R::Experiment) -> Result<()> {
        self.files.output.iter().try_for_each(|output| write(output, experiment.to_json()))
    }

    /// Writes every report.
    pub fn report(&self, experiment: &R::Experiment, console: &Console) -> Result<()> {
        self.files.csv.iter().try_for_each(|csv| write(csv, R::csv(experiment)))?;
        self.reports.export(experiment, console)?;
        self.show(experiment, console)
    }

    /// Prints the report, unless standard output has been given to a file.
    pub fn show(&self, experiment: &R::Experiment, console: &Console) -> Result<()> {
        if self.outputs().any(Output::is_stdout) {
            return Ok(());
        }
        if console.wants_json() {
            return console.print(experiment.to_json().replace('\n', ""));
        }
        console.print_lines(&self.reports.lines(experiment, console)?)
    }

    fn outputs(&self) -> impl Iterator<Item = &Output> {
        self.files.output.iter().chain(self.report_files())
    }

    fn report_files(&self) -> impl Iterator<Item = &Output> {
        self.files.csv.iter().chain(self.reports.outputs()).chain(self.rows)
    }
}

/// Ctrl-C does not stop this: what is being written is the work it would lose.
pub fn write(output: &Output, contents: impl AsRef<[u8]>) -> Result<()> {
    // A signal must not leave the draft behind, even if no long work came before.
    crate::cli::signals::listen();
    output.write(&Progress::new(), |out| Ok(out.write_all(contents.as_ref())?))
}

fn resolved(path: &Path) -> PathBuf {
    path.canonicalize().or_else(|_| std::path::absolute(path)).unwrap_or_else(|_| path.to_owned())
}
