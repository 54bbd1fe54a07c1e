//! Running a position, and questions about it.

use lifeplus::engine::{Options, Simulation};
use lifeplus::formats::notation;
use lifeplus::lab::{self, ColouringsOptions, Figure, IdentifyOptions};
use lifeplus::{Count, Seed};
use pyo3::prelude::*;

use crate::bridge::{Given, Result, Watcher, from_json, interruptible, to_json};
use crate::pattern::Pattern;

#[derive(serde::Deserialize)]
struct Run {
    /// Each leg is so many generations and then an act, except the last.
    legs: Vec<(String, Option<String>)>,
    engine: String,
    threads: Option<std::num::NonZeroUsize>,
    memory: Option<u64>,
}

#[pyfunction]
pub fn run(py: Python<'_>, pattern: &Pattern, request: &str, watcher: Watcher<'_>) -> Result<Pattern> {
    let (Run { legs, engine, threads, memory }, start) = (from_json(request)?, pattern.position());
    let options = Options::default().with_engine(engine.parse()?);
    let options = options.given(threads, Options::with_threads).given(memory, Options::with_memory);
    let read = |(generations, act): &(String, Option<String>)| {
        let act = act.as_ref().map(|act| notation::parse_act(act, start.board())).transpose()?;
        Ok((generations.parse::<Count>()?, act))
    };
    let legs = legs.iter().map(read).collect::<Result<Vec<_>>>()?;
    let end = interruptible(py, watcher, |progress| {
        let mut simulation = Simulation::new(start.clone(), options)?;
        for (generations, act) in legs {
            simulation.advance(&generations, progress)?;
            act.map_or(Ok(()), |act| simulation.act(act))?;
        }
        simulation.position()
    })?;
    Ok(pattern.with(end))
}

#[pyfunction]
pub fn identify(
    py: Python<'_>,
    pattern: &Pattern,
    limit: Option<u64>,
    watcher: Watcher<'_>,
) -> Result<(String, Pattern)> {
    let options = IdentifyOptions::default().given(limit, IdentifyOptions::with_limit);
    let found = interruptible(py, watcher, |progress| lab::identify(pattern.position(), &options, progress))?;
    Ok((to_json(&found)?, found.position.into()))
}

/// The study, and its examples: the first cycle's, the fates' and then the colour periods'.
#[pyfunction]
pub fn colourings(
    py: Python<'_>,
    pattern: &Pattern,
    limit: Option<u64>,
    seed: Option<u64>,
    watcher: Watcher<'_>,
) -> Result<(String, Vec<Option<Pattern>>)> {
    let options = ColouringsOptions::default().given(limit, ColouringsOptions::with_limit);
    let options = options.given(seed.map(Seed), ColouringsOptions::with_seed);
    let study = interruptible(py, watcher, |progress| lab::colourings(pattern.position(), &options, progress))?;
    let first = &study.first_cycle;
    let portions = [&first.loses_colour, &first.restored, &study.one_colour, &study.block, &study.scattered];
    let portions = portions.into_iter().chain(study.colour_periods.iter().map(|period| &period.portion));
    Ok((to_json(&study)?, portions.map(|portion| portion.example.clone().map(Pattern::from)).collect()))
}

#[pyfunction]
pub fn figures() -> Vec<&'static str> {
    Figure::all().iter().map(Figure::id).collect()
}
