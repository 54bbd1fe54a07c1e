//! What `census` and `merge` share: their files and their reports.

mod files;
mod html;
mod report;
mod sketch;
mod terminal;

use std::path::{Path, PathBuf};

use crate::lab::census::Census;
use crate::{Error, Progress, Result, message};
pub use files::{Checkpoint, check_replaceable, read};
use report::Report;

use crate::cli::console::Console;
use crate::cli::output::Output;

const SHOWN_ON_A_TERMINAL: usize = 8;
const SHOWN_ON_A_PAGE: usize = 100;

/// Where a census goes.
#[derive(clap::Args)]
pub struct Results {
    #[arg(short, long, value_name = "FILE")]
    output: Option<Output>,
    #[arg(long, value_name = "FILE")]
    csv: Option<Output>,
    #[arg(long, value_name = "FILE")]
    html: Option<Output>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    top: Option<usize>,
}

impl Results {
    pub fn has_output(&self) -> bool {
        self.output.is_some()
    }

    /// The census file, if it is one that can be read back.
    pub fn file(&self) -> Option<&Output> {
        self.output.as_ref().filter(|output| !output.is_stdout() && !output.is_device())
    }

    /// Fails if a result could not be written, or if a report would replace another result or one of `kept`.
    pub fn check(&self, kept: &[&Path]) -> Result<()> {
        self.outputs().try_for_each(Output::check)?;
        let mut taken: Vec<_> =
            kept.iter().copied().chain(self.output.iter().map(Output::path)).map(resolved).collect();
        for report in self.csv.iter().chain(&self.html).filter(|report| report.is_stdout() || !report.is_device()) {
            if taken.contains(&resolved(report.path())) {
                return Err(Error::invalid(message!("census-same-file")).at(report.name()));
            }
            taken.push(resolved(report.path()));
        }
        Ok(())
    }

    pub fn save(&self, census: &Census) -> Result<()> {
        self.output.iter().try_for_each(|output| write(output, &census.to_json()))
    }

    pub fn export(&self, census: &Census, console: &Console) -> Result<()> {
        self.csv.iter().try_for_each(|csv| write(csv, &census.to_csv()))?;
        let report = || Report::new(census, self.top.unwrap_or(SHOWN_ON_A_PAGE), console.language());
        self.html.iter().try_for_each(|html| write(html, &html::page(&report()?)))
    }

    /// Prints the report, unless standard output has been given to a file.
    pub fn show(&self, census: &Census, console: &Console) -> Result<()> {
        if self.outputs().any(Output::is_stdout) {
            return Ok(());
        }
        if console.wants_json() {
            return console.print(census.to_json().replace('\n', ""));
        }
        let report = Report::new(census, self.top.unwrap_or(SHOWN_ON_A_TERMINAL), console.language())?;
        console.print_lines(&terminal::lines(&report))
    }

    fn outputs(&self) -> impl Iterator<Item = &Output> {
        [&self.output, &self.csv, &self.html].into_iter().flatten()
    }
}

/// Ctrl-C does not stop this: what is being written is the work it would lose.
fn write(output: &Output, text: &str) -> Result<()> {
    // A signal must not leave the draft behind, even if no long work came before.
    crate::cli::signals::listen();
    output.write(&Progress::new(), |out| Ok(out.write_all(text.as_bytes())?))
}

fn resolved(path: &Path) -> PathBuf {
    path.canonicalize().or_else(|_| std::path::absolute(path)).unwrap_or_else(|_| path.to_owned())
}
