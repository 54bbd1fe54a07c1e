//! The sweep, its soups, and batches of the user's own boards.

use std::num::NonZeroUsize;

use lifeplus::Seed;
use lifeplus::lab::sweep::{self as library, Axis, Lists, Point, Settings, Shard};
use lifeplus::render::{Options, SweepPlot, write_sweep};
use lifeplus::rules::Board;
use lifeplus::text::Language;
use lifeplus::workshop::Experiment;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::arrays::{Pictures, colour_code, numbers, paint};
use crate::bridge::{BoardNames, Given, InvalidError, Result, Watcher, board_choice, from_json, interruptible, parsed};
use crate::experiment::experiment_class;
use crate::pattern::Pattern;

/// In place of each number of a board that has not ended.
const UNDECIDED: i64 = -1;

/// Each setting that the user gave, as on the command line.
type ListTexts = Vec<(Axis, String)>;

#[derive(serde::Deserialize)]
struct Request {
    lists: ListTexts,
    soups: u64,
    seed: u64,
    generations: Option<u64>,
}

#[derive(serde::Deserialize)]
struct PlotRequest {
    format: String,
    /// Without one, the time series is drawn.
    measure: Option<String>,
    heat_map: bool,
    palette: Option<String>,
    title: String,
    language: Language,
}

fn points(texts: &ListTexts) -> Result<Vec<Point>> {
    let add = |lists: Lists, (axis, text): &(Axis, String)| {
        lists.with(*axis, text).map_err(|error| crate::bridge::about(axis.name(), error))
    };
    Ok(texts.iter().try_fold(Lists::default(), add)?.points()?)
}

experiment_class!(Sweep(library::Sweep) {
    #[new]
    fn new(settings: &str, shard: Option<&str>) -> Result<Sweep> {
        let Request { lists, soups, seed, generations } = from_json(settings)?;
        let settings = Settings::new(points(&lists)?, soups, Seed(seed))?.try_given(generations, Settings::with_series)?;
        Ok(Sweep(library::Sweep::new(settings, parsed(shard)?.unwrap_or(Shard::WHOLE))))
    }

    fn series_csv(&self, py: Python<'_>) -> Result<String> {
        Ok(py.detach(|| self.0.series_csv())?)
    }

    /// The file, and its width and height.
    fn plot(&self, py: Python<'_>, request: &str) -> Result<(Vec<u8>, u32, u32)> {
        let (request, mut file) = (from_json::<PlotRequest>(request)?, Vec::new());
        let options = Options::new(request.format.parse()?).with_title(&request.title).with_language(request.language);
        let options = options.given(parsed(request.palette)?, Options::with_palette);
        let plot = if request.heat_map { SweepPlot::HeatMap } else { SweepPlot::Curves };
        let plot = parsed(request.measure)?.map_or(SweepPlot::Series, plot);
        let picture = interruptible(py, None, |progress| write_sweep(&self.0, plot, &options, &mut file, progress))?;
        Ok((file, picture.width, picture.height))
    }
});

fn one_point(lists: &str) -> Result<Point> {
    match points(&from_json(lists)?)?[..] {
        [point] => Ok(point),
        _ => Err(InvalidError::new_err("sow takes one value of each setting").into()),
    }
}

#[pyfunction]
pub fn sow(py: Python<'_>, lists: &str, seed: u64, number: u64) -> Result<Pattern> {
    let point = one_point(lists)?;
    Ok(py.detach(|| point.soups(Seed(seed), number).next()).expect("soups never run out").into())
}

/// So many soups.
#[pyfunction]
pub fn sow_stack<'py>(py: Python<'py>, lists: &str, seed: u64, first: u64, count: usize) -> Result<Pictures<'py>> {
    let point = one_point(lists)?;
    let area = point.board().area().expect("a point has a bounded board");
    paint(py, area, count, point.soups(Seed(seed), first))
}

/// Six numbers for each board: its generations, each side's counters and reserve, and the winner.
#[pyfunction]
pub fn play<'py>(
    py: Python<'py>,
    board: BoardNames,
    squares: &[u8],
    threads: Option<NonZeroUsize>,
    watcher: Watcher<'_>,
) -> Result<Bound<'py, PyByteArray>> {
    let board = board_choice(board)?.or(Board::CHESS)?;
    let outcomes = interruptible(py, watcher, |progress| library::play(board, squares, threads, progress))?;
    let row = |end: &library::Outcome| {
        let (counters, reserve, winner) = (end.counters, end.reserve, end.winner().map_or(0, colour_code));
        [end.generations, counters.white, counters.black, reserve.white, reserve.black, winner.into()]
            .map(|it| it as i64)
    };
    numbers(py, outcomes.iter().map(|end| end.as_ref().map_or([UNDECIDED; 6], row)))
}
