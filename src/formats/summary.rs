//! A position in JSON.

use super::notation;
use crate::rules::{ByColour, Extent, Position};
use crate::{Count, Result};

/// The fields that describe a position; flatten it into a command's own report.
#[derive(serde::Serialize)]
pub struct Summary {
    generation: Count,
    population: ByColour<Count>,
    reserve: ByColour<Count>,
    bounds: Option<Extent>,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<String>,
}

impl Summary {
    pub fn of(position: &Position) -> Result<Summary> {
        Ok(Summary {
            generation: position.generation().clone(),
            population: position.population(),
            reserve: position.reserve().clone(),
            bounds: position.extent(),
            position: canonical(position)?,
        })
    }
}

/// Where a run ended, as `lifeplus run --json` and the element both report it.
#[derive(serde::Serialize)]
pub struct RunSummary {
    #[serde(flatten)]
    end: Summary,
    reflections: Count,
}

impl RunSummary {
    pub fn of(end: &Position, reflections: Count) -> Result<RunSummary> {
        Ok(RunSummary { end: Summary::of(end)?, reflections })
    }
}

/// The counters in canonical notation, without the reserves, if the board has chess names.
pub fn canonical(position: &Position) -> Result<Option<String>> {
    position.board().is_lettered().then(|| notation::print(position)).transpose()
}
