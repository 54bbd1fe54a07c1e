//! A run's numbers and boards, generation by generation.

use lifeplus::engine::{Options, Simulation, Survey};
use lifeplus::rules::{Position, Rect, Square};
use lifeplus::{Count, Progress};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::arrays::{Pictures, numbers, paint, require_room};
use crate::bridge::{LimitError, Result, Watcher, interruptible};
use crate::pattern::Pattern;

/// Each side's counters and reserve, the births and deaths, and all pairs and the mixed ones.
type Row = [i64; 8];

struct Recorder {
    simulation: Simulation,
    surveys: bool,
    rows: Vec<Row>,
    /// If they are wanted, with the box around them all.
    frames: Option<Vec<Position>>,
    area: Option<Rect>,
}

impl Recorder {
    fn advance(&mut self, generations: u64, progress: &Progress) -> Result<()> {
        let (simulation, generations) = (&mut self.simulation, Count::from(generations));
        let survey = match self.surveys {
            true => simulation.advance_and_survey(&generations, progress)?,
            false => simulation.advance(&generations, progress).map(|()| Survey::default())?,
        };
        let small = |count: &Count| {
            let small = count.to_u64().and_then(|count| i64::try_from(count).ok());
            small.ok_or_else(|| LimitError::new_err("a count is past the 2^63 of an array; use run"))
        };
        let (counters, reserve) = (simulation.population(), simulation.reserve());
        let [births, deaths, pairs, mixed] =
            [survey.births, survey.deaths, survey.pairs, survey.mixed_pairs].map(|it| it as i64);
        let (white, black) = (small(&counters.white)?, small(&counters.black)?);
        self.rows.push([white, black, small(&reserve.white)?, small(&reserve.black)?, births, deaths, pairs, mixed]);
        if let Some(frames) = &mut self.frames {
            let position = simulation.position()?;
            if position.board().is_plane() {
                self.area = self.area.into_iter().chain(position.counters()?.bounds()).reduce(Rect::union);
                self.area.map(|area| require_room(area, frames.len() + 1)).transpose()?;
            }
            frames.push(position);
        }
        Ok(())
    }
}

/// A row at the start, after every so many generations, and at the end. `length` is the generations and that
/// step, and `wanted` says whether the rows have surveys and whether there are frames.
#[pyfunction]
pub fn history<'py>(
    py: Python<'py>,
    pattern: &Pattern,
    length: (u64, u64),
    wanted: (bool, bool),
    watcher: Watcher<'_>,
) -> Result<(Bound<'py, PyByteArray>, Option<Pictures<'py>>)> {
    let ((generations, every), (surveys, has_frames)) = (length, wanted);
    let (area, steps) = (pattern.position().board().area(), generations.div_ceil(every));
    area.filter(|_| has_frames).map(|area| require_room(area, steps as usize + 1)).transpose()?;
    let Recorder { rows, frames, area, .. } = interruptible(py, watcher, |progress| -> Result<Recorder> {
        let simulation = Simulation::new(pattern.position().clone(), Options::default())?;
        let mut recorder = Recorder { simulation, surveys, rows: Vec::new(), frames: has_frames.then(Vec::new), area };
        recorder.advance(0, &progress.part(0.0..0.0))?;
        for step in 0..steps {
            let part = progress.part(step as f64 / steps as f64..(step + 1) as f64 / steps as f64);
            recorder.advance(every.min(generations - step * every), &part)?;
        }
        Ok(recorder)
    })?;
    // An empty plane is shown as one empty square.
    let area = area.unwrap_or(Rect::spanning(Square::new(0, 0), Square::new(0, 0)));
    let frames = frames.map(|frames| paint(py, area, frames.len(), frames.into_iter())).transpose()?;
    Ok((numbers(py, rows.into_iter())?, frames))
}
