//! A sweep for the page.

use std::collections::HashMap;
use std::num::NonZeroUsize;

use serde::Deserialize;
use serde_json::json;

use super::work::{Report, Stretch, Work, within};
use crate::lab::experiment::{Experiment, Packing};
use crate::lab::sweep::{Axis, Lists, Settings, Shard, Sweep};
use crate::quota::Lease;
use crate::{ErrorKind, Progress, Result, Seed};

const LONGEST_SIDE: u64 = 256;
const MOST_POINTS: u64 = 101;
const MOST_SOUPS: u64 = 1_000_000_000;
/// In bytes: an estimate of the lanes on their largest board.
const MEMORY: u64 = 32 << 20;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Request {
    /// As on the command line.
    lists: HashMap<Axis, String>,
    soups: u64,
    seed: u64,
}

pub fn begin(request: &Request, work: &Work) -> Result<Stretch> {
    let points =
        request.lists.iter().try_fold(Lists::default(), |lists, (&axis, text)| lists.with(axis, text))?.points()?;
    within("points", points.len() as u64, 1..=MOST_POINTS)?;
    for Packing { width, height, .. } in points.iter().map(|point| Packing::of(point.board())) {
        within("side", width.max(height) as u64, 1..=LONGEST_SIDE)?;
    }
    let settings = Settings::new(points, within("soups", request.soups, 1..=MOST_SOUPS)?, Seed(request.seed))?;
    let sweep = Sweep::new(settings, Shard::WHOLE);
    go_on(Playing { sweep, in_time: work.in_time(), _memory: work.context.memory().lease(MEMORY)? }, work)
}

/// A sweep between two of its stretches.
struct Playing {
    sweep: Sweep,
    in_time: Progress,
    _memory: Lease,
}

/// A stretch ends at the sweep's first update, so that a host with one thread can hear the page between two.
fn go_on(mut playing: Playing, work: &Work) -> Result<Stretch> {
    let Playing { sweep, in_time, .. } = &mut playing;
    let stretch = in_time.quiet();
    let outcome = sweep.run(Some(NonZeroUsize::MIN), &stretch, |_| {
        stretch.cancel();
        Ok(())
    });
    outcome.or_else(|error| if error.kind() == ErrorKind::Cancelled { Ok(()) } else { Err(error) })?;
    let ending = work.ending(sweep.is_complete(), in_time);
    let points = sweep.results().map(|(point, tally)| {
        let (side, estimates) = (Packing::of(point.board()).width, tally.estimates());
        json!({"board": side, "density": point.density(), "share": point.share(), "estimates": estimates})
    });
    let summary = json!({
        "soups": sweep.coverage().soups_done(),
        "undecided": sweep.results().map(|(_, tally)| tally.undecided).sum::<u64>(),
        "points": Vec::from_iter(points),
        "files": ending.map(|_| json!({"json": sweep.to_json(), "csv": sweep.to_csv()})),
    });
    Ok(work.then(Report { sweep: Some(summary), ending, ..Report::default() }, move |work| go_on(playing, work)))
}
