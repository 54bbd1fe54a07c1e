//! The reports of a census, which `census` and `merge` share.

mod html;
mod report;
mod sketch;
mod terminal;

use crate::lab::census::Census;
use crate::text::Message;
use crate::{Result, message};
use report::Report;

use crate::cli::console::Console;
use crate::cli::experiment::{self, Reports};
use crate::cli::output::Output;

const SHOWN_ON_A_TERMINAL: usize = 8;
const SHOWN_ON_A_PAGE: usize = 100;

#[derive(clap::Args)]
pub struct CensusReports {
    #[arg(long, value_name = "FILE")]
    html: Option<Output>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    top: Option<usize>,
}

impl CensusReports {
    pub fn are_asked_for(&self) -> bool {
        self.html.is_some() || self.top.is_some()
    }
}

impl Reports for CensusReports {
    type Experiment = Census;

    fn outputs(&self) -> Vec<&Output> {
        self.html.iter().collect()
    }

    fn csv(census: &Census) -> String {
        census.to_csv()
    }

    fn export(&self, census: &Census, console: &Console) -> Result<()> {
        let report = || Report::new(census, self.top.unwrap_or(SHOWN_ON_A_PAGE), console.language());
        self.html.iter().try_for_each(|html| experiment::write(html, html::page(&report()?)))
    }

    fn lines(&self, census: &Census, console: &Console) -> Result<Vec<String>> {
        Ok(terminal::lines(&Report::new(census, self.top.unwrap_or(SHOWN_ON_A_TERMINAL), console.language())?))
    }

    fn unit(census: &Census) -> &'static str {
        census.settings().unit()
    }

    fn how_far(census: &Census) -> Message {
        let done = census.soups_done();
        match census.soups_without_details() {
            left @ 1.. if census.is_complete() => message!("census-how-far-again", done = done - left, soups = done),
            _ => experiment::how_far(census, Self::unit(census)),
        }
    }
}
