//! A row of CSV for each soup.

use std::fmt::Write;

use super::{Axis, Colours, Outcome, Point, Settings};
use crate::formats::brief::on_one_line;
use crate::{Result, Seed};

/// Which columns the rows have.
#[derive(Clone, Debug)]
pub(crate) struct RowFormat {
    has_starts: bool,
    /// The settings that are told only if some point departs from Azart's.
    last_columns: Vec<Axis>,
}

impl RowFormat {
    const FIRST_COLUMNS: [Axis; 4] = [Axis::Board, Axis::Border, Axis::Density, Axis::Share];

    pub fn new(settings: &Settings, has_starts: bool) -> RowFormat {
        let points = settings.points();
        let rule = points.iter().any(|point| point.board().other_rule().is_some()).then_some(Axis::Rule);
        let colour = points.iter().any(|point| point.colours() != Colours::Random).then_some(Axis::Colour);
        RowFormat { has_starts, last_columns: rule.into_iter().chain(colour).collect() }
    }

    pub fn header(&self) -> String {
        let mut names = Vec::from(RowFormat::FIRST_COLUMNS.map(Axis::name));
        names.push("soup,generations,white,black,white_reserve,black_reserve,winner");
        names.extend(self.has_starts.then_some("start"));
        names.extend(self.last_columns.iter().map(|axis| axis.name()));
        names.join(",") + "\r\n"
    }

    /// One line for each of these outcomes, which are those of the soups from `first` on.
    pub(super) fn lines(&self, point: &Point, seed: Seed, first: u64, outcomes: &[Option<Outcome>]) -> Result<String> {
        let head = RowFormat::FIRST_COLUMNS.map(|axis| axis.value(point)).join(",");
        let tail = String::from_iter(self.last_columns.iter().map(|axis| format!(",{}", axis.value(point))));
        let (mut text, mut starts) = (String::new(), self.has_starts.then(|| point.soups(seed, first)));
        for (soup, outcome) in (first..).zip(outcomes) {
            _ = match outcome {
                Some(outcome @ Outcome { generations, counters, reserve }) => write!(
                    text,
                    "{head},{soup},{generations},{},{},{},{},{}",
                    counters.white,
                    counters.black,
                    reserve.white,
                    reserve.black,
                    outcome.winner().map_or("draw", |side| side.name())
                ),
                None => write!(text, "{head},{soup},,,,,,undecided"),
            };
            if let Some(start) = starts.as_mut().and_then(Iterator::next) {
                _ = write!(text, ",\"{}\"", on_one_line(&start)?);
            }
            text.extend([&tail, "\r\n"]);
        }
        Ok(text)
    }
}
