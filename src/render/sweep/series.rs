//! A sweep's time series.

use super::curve_inks;
use crate::lab::sweep::{Axis, Sweep, Tally};
use crate::message;
use crate::render::Options;
use crate::render::chart::{Chart, Unit};
use crate::render::plot::{self, PEN, Reading};
use crate::render::scene::Scene;
use crate::render::timeline::PLOTTED_STEPS;
use crate::text::Message;

/// A lone point is drawn as a run is. Several each have one line a chart, for both sides together.
pub fn draw(sweep: &Sweep, note: String, options: &Options) -> Scene {
    let (language, (varied, _)) = (options.language, sweep.settings().varied_and_fixed());
    let all = Vec::from_iter(sweep.results().map(|(point, tally)| (Axis::describe(&varied, point), readings(tally))));
    let chart = |name: Message, unit, pick: fn(&Reading) -> Option<f64>| {
        let lines = all.iter().zip(curve_inks(options.inks()));
        let lines =
            lines.map(|((name, readings), ink)| plot::line(name.text(language), (PEN.black, ink), readings, pick));
        Chart { name: name.text(language), unit, lines: lines.collect() }
    };
    let charts = match &all[..] {
        [(_, readings)] => plot::charts_of_one(readings, Unit::Real, true, options),
        _ => vec![
            chart(message!("render-plot-population"), Unit::Real, |it| Some(it.population.white + it.population.black)),
            chart(message!("render-plot-reserve"), Unit::Real, |it| Some(it.reserve.white + it.reserve.black)),
            chart(message!("render-plot-births"), Unit::Real, |it| Some(it.births)),
            chart(message!("render-plot-mixing"), Unit::Share, |it| it.mixing),
        ],
    };
    let longest = all.iter().map(|(_, readings)| &readings[..]).max_by_key(|readings| readings.len());
    plot::over_time(charts, longest.unwrap_or_default(), Some(note), options)
}

fn readings(tally: &Tally) -> Vec<Reading> {
    let (mean, every) = (|total: u64| total as f64 / tally.soups as f64, tally.series.len() / PLOTTED_STEPS as usize);
    let readings = tally.series.iter().enumerate().step_by(every.max(1)).map(|(generation, totals)| Reading {
        generation: generation as f64,
        population: totals.counters.map(mean),
        reserve: totals.reserve.map(mean),
        births: mean(totals.survey.births),
        deaths: mean(totals.survey.deaths),
        mixing: totals.survey.mixing(),
    });
    readings.collect()
}
