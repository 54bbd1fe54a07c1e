//! The sweep file, which is also the checkpoint. It holds nothing that depends on how the work was done.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Axis, Colours, Estimate, Point, Settings, Sweep, Tally};
use crate::lab::experiment::file::{self, exact_float, read_ranges};
use crate::lab::experiment::{Coverage, Experiment};
use crate::rules::{Board, BoardChoice, Border, Rule};
use crate::{Result, Seed};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct File<'a> {
    kind: String,
    version: u64,
    seed: Seed,
    soups: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    series: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shard: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shards: Option<u64>,
    /// Each is read twice, as a [`StoredPoint`] and as a [`Tally`]: serde cannot flatten the tally's wide sums.
    #[serde(borrow)]
    points: Vec<&'a RawValue>,
}

#[derive(Serialize, Deserialize)]
struct StoredPoint {
    board: String,
    border: Border,
    rule: Rule,
    colour: Colours,
    #[serde(deserialize_with = "exact_float")]
    density: f64,
    #[serde(deserialize_with = "exact_float")]
    share: f64,
    done: Vec<[u64; 2]>,
}

#[derive(Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    point: StoredPoint,
    #[serde(flatten)]
    tally: &'a Tally,
    estimates: BTreeMap<String, Option<Estimate>>,
}

impl Sweep {
    /// The sweep file: JSON with a line for each point.
    pub fn to_json(&self) -> String {
        let (settings, soups, (shard, shards)) = (&self.settings, self.settings.soups(), self.coverage.division());
        let (kind, seed, series) = (Sweep::KIND.to_owned(), settings.seed(), settings.series());
        let head = File { kind, version: VERSION, seed, soups, series, shard, shards, points: Vec::new() };
        let lines = (0..).map(|index| index * soups).zip(self.results()).map(|(first, (point, tally))| {
            let done = self.coverage.done.overlaps(first..first + soups);
            let point = StoredPoint {
                board: Axis::Board.value(point),
                border: point.board().border().expect("a sweep has bounded boards"),
                rule: point.board().rule(),
                colour: point.colours(),
                density: point.density(),
                share: point.share(),
                done: done.map(|range| [range.start - first, range.end - first]).collect(),
            };
            Line { point, tally, estimates: tally.estimates() }
        });
        file::write(&head, lines)
    }

    /// Reads a sweep file. Means, spreads and estimates are worked out afresh.
    pub fn from_json(text: &str) -> Result<Sweep> {
        let File { seed, soups, series, shard, shards, points, .. } = file::read::<Sweep, _>(text, VERSION)?;
        let damaged = |index: usize| file::damaged::<Sweep>(&format!("points[{index}]"));
        let read = |(index, line): (usize, &&RawValue)| {
            let (stored, tally) = (serde_json::from_str::<StoredPoint>(line.get()), serde_json::from_str(line.get()));
            let (stored, tally): (_, Tally) = stored.ok().zip(tally.ok()).ok_or_else(|| damaged(index))?;
            Ok((stored.point().map_err(|_| damaged(index))?, (stored.done, tally)))
        };
        let (points, results): (Vec<_>, Vec<_>) = points.iter().enumerate().map(read).collect::<Result<_>>()?;
        let mut coverage = Coverage::stated(soups, points.len() as u64, shard, shards)?;
        let settings = Settings::new(points, soups, seed)?;
        let settings = if let Some(last) = series { settings.with_series(last)? } else { settings };
        let mut tallies = Vec::new();
        for (index, (done, tally)) in results.into_iter().enumerate() {
            let (first, length) = (index as u64 * soups, series.filter(|_| tally.soups > 0).map_or(0, |last| last + 1));
            let done = read_ranges(&done, coverage.own()).filter(|done| done.count() == tally.soups);
            let done = done.filter(|_| tally.adds_up() && tally.series.len() as u64 == length);
            for range in done.ok_or_else(|| damaged(index))?.iter() {
                coverage.done.insert(first + range.start..first + range.end);
            }
            tallies.push(tally);
        }
        Ok(Sweep { settings, coverage, tallies })
    }
}

impl StoredPoint {
    fn point(&self) -> Result<Point> {
        let board = BoardChoice::new(Some(self.board.parse()?), Some(self.border)).with_rule(Some(self.rule));
        Point::new(board.or(Board::CHESS)?)?
            .with_colours(self.colour)
            .with_density(self.density)?
            .with_share(self.share)
    }
}
