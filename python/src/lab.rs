//! Running a position, and questions about it.

use lifeplus::engine::{Options, Simulation};
use lifeplus::formats::notation;
use lifeplus::lab::{self, ColouringsOptions, Figure, Goal, IdentifyOptions, Likeness, SteerOptions};
use lifeplus::rules::Act;
use lifeplus::{Count, Progress, Seed};
use pyo3::prelude::*;

use crate::bridge::{Given, Result, Watcher, interruptible, quick_or_interruptible, to_json};
use crate::pattern::Pattern;

/// A run of a position past this size is never quick, or cannot be stopped while it loads.
const MOST_QUICK_COUNTERS: u64 = 1 << 12;
const MOST_QUICK_SQUARES: u64 = 1 << 16;

/// Each leg is so many generations and then an act, except the last.
#[pyfunction]
pub fn run(
    py: Python<'_>,
    pattern: &Pattern,
    legs: Vec<(String, Option<String>)>,
    options: (String, Option<std::num::NonZeroUsize>, Option<u64>),
    watcher: Watcher<'_>,
) -> Result<Pattern> {
    let ((engine, threads, memory), start) = (options, pattern.position());
    let options = Options::default().with_engine(engine.parse()?);
    let options = options.given(threads, Options::with_threads).given(memory, Options::with_memory);
    let read = |(generations, act): &(String, Option<String>)| {
        let act = act.as_ref().map(|act| notation::parse_act(act, start.board())).transpose()?;
        Ok((generations.parse::<Count>()?, act))
    };
    let legs = legs.iter().map(read).collect::<Result<Vec<_>>>()?;
    let work = |progress: &Progress| {
        let mut simulation = Simulation::new(start.clone(), options)?;
        for (generations, act) in &legs {
            simulation.advance(generations, progress)?;
            act.map_or(Ok(()), |act| simulation.act(act))?;
        }
        simulation.position()
    };
    let population = start.population();
    let is_small = &population.white + &population.black <= MOST_QUICK_COUNTERS.into()
        && start.board().area().is_none_or(|area| area.width() * area.height() <= MOST_QUICK_SQUARES);
    let end = if is_small { quick_or_interruptible(py, watcher, work)? } else { interruptible(py, watcher, work)? };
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

/// The study, and its examples: the first cycle's, the fates', the colour periods', the losses', the winners',
/// the margins' and then the long run's.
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
    let points = &study.points;
    let portions = portions
        .chain(study.colour_losses.iter().map(|loss| &loss.portion))
        .chain([&points.white, &points.black, &points.draw])
        .chain(points.margins.iter().map(|margin| &margin.portion))
        .chain(points.long_run.iter().flat_map(|run| [&run.white, &run.black, &run.draw]));
    Ok((to_json(&study)?, portions.map(|portion| portion.example.clone().map(Pattern::from)).collect()))
}

/// Whether a text is a goal's word or a figure's name.
#[pyfunction]
pub fn is_goal(text: &str) -> bool {
    text.parse::<Goal>().is_ok()
}

#[derive(FromPyObject)]
pub enum Aim<'py> {
    Goal(String),
    Pattern(Bound<'py, Pattern>, bool),
}

/// Each act with its generation, and the generation of the goal, all counted from the pattern's.
type Way = (Vec<(u64, String)>, u64);

#[pyfunction]
pub fn steer(
    py: Python<'_>,
    pattern: &Pattern,
    aim: Aim<'_>,
    limits: (u32, u32, u32),
    watcher: Watcher<'_>,
) -> Result<Option<Way>> {
    let (start, (depth, wait, within)) = (pattern.position(), limits);
    let options = SteerOptions::default().with_depth(depth).with_wait(wait).with_within(within);
    let way = match aim {
        Aim::Goal(text) => {
            let goal = text.parse()?;
            interruptible(py, watcher, |progress| lab::steer(start, &goal, &options, progress))?
        }
        Aim::Pattern(goal, exact) => {
            let (goal, likeness) = (goal.get().position(), if exact { Likeness::Exact } else { Likeness::Anywhere });
            interruptible(py, watcher, |progress| lab::steer_to_pattern(start, goal, likeness, &options, progress))?
        }
    };
    let written = |(generation, act): (u64, Act)| {
        let square = start.board().name_of(act.square());
        let text =
            if let Act::Put(colour, _) = act { format!("{}+{square}", colour.name()) } else { format!("-{square}") };
        (generation, text)
    };
    Ok(way.map(|way| (way.acts.into_iter().map(written).collect(), way.reached)))
}

#[pyfunction]
pub fn figures() -> Vec<&'static str> {
    Figure::all().iter().map(Figure::id).collect()
}
