//! Populations and reserves over time, and on request births, deaths and mixing, as charts or as CSV.

use std::io::Write;

use super::chart::{self, Chart, Line, Scale, Unit};
use super::palette::Rgb;
use super::scene::Scene;
use super::timeline::Timeline;
use super::{Options, caption};
use crate::engine::Survey;
use crate::rules::{Board, ByColour, Colour};
use crate::text::Message;
use crate::{Count, Result, message};

const CHART_HEIGHT: f32 = 190.0;
/// White's line is the wider, so that it shows on both sides of Black's where they are level.
pub const PEN: ByColour<f32> = ByColour { white: 3.2, black: 1.4 };

pub struct Sample {
    generation: Count,
    population: ByColour<Count>,
    reserve: ByColour<Count>,
    survey: Survey,
}

/// One generation's numbers as they are drawn: those of a run, or the means of many.
pub struct Reading {
    pub generation: f64,
    pub population: ByColour<f64>,
    pub reserve: ByColour<f64>,
    pub births: f64,
    pub deaths: f64,
    pub mixing: Option<f64>,
}

pub fn measure(timeline: &Timeline) -> Result<Vec<Sample>> {
    let mut samples = Vec::new();
    timeline.play(|moment| {
        let now = moment.simulation;
        let (generation, reserve) = (now.generation().clone(), now.reserve().clone());
        samples.push(Sample { generation, population: now.population(), reserve, survey: moment.survey });
        Ok(())
    })?;
    Ok(samples)
}

pub fn write_csv(samples: &[Sample], options: &Options, out: &mut dyn Write) -> Result<()> {
    let more = if options.has_survey { ",births,deaths,mixing" } else { "" };
    writeln!(out, "generation,white,black,white_reserve,black_reserve{more}")?;
    for Sample { generation, population, reserve, survey } in samples {
        write!(out, "{generation},{},{},{},{}", population.white, population.black, reserve.white, reserve.black)?;
        if options.has_survey {
            let mixing = survey.mixing().map(|share| share.to_string()).unwrap_or_default();
            write!(out, ",{},{},{mixing}", survey.births, survey.deaths)?;
        }
        writeln!(out)?;
    }
    Ok(())
}

pub fn draw(samples: &[Sample], board: Board, options: &Options) -> Scene {
    // Capped, so that the arithmetic of the axes stays finite.
    let real = |count: &Count| count.to_f64().min(1e300);
    let readings = Vec::from_iter(samples.iter().map(|sample| Reading {
        generation: real(&sample.generation),
        population: sample.population.clone().map(|count| real(&count)),
        reserve: sample.reserve.clone().map(|count| real(&count)),
        births: sample.survey.births as f64,
        deaths: sample.survey.deaths as f64,
        mixing: sample.survey.mixing(),
    }));
    let charts = charts_of_one(&readings, Unit::Whole, options.has_survey, options);
    over_time(charts, &readings, caption::rule(board, options.language), options)
}

/// The charts of one run or one point of a sweep, with a line for each side.
pub fn charts_of_one(readings: &[Reading], unit: Unit, has_survey: bool, options: &Options) -> Vec<Chart> {
    let (inks, text) = (options.inks(), |message: Message| message.text(options.language));
    let sides = |name, pick: fn(&Reading) -> ByColour<f64>| {
        let side = |colour: Colour| {
            let name = text(message!("render-plot-colour", colour = colour.name()));
            line(name, (PEN[colour], inks.line[colour]), readings, |reading| Some(pick(reading)[colour]))
        };
        Chart { name: text(name), unit, lines: Colour::BOTH.map(side).into() }
    };
    let mut charts = vec![
        sides(message!("render-plot-population"), |reading| reading.population),
        sides(message!("render-plot-reserve"), |reading| reading.reserve),
    ];
    if has_survey {
        let births =
            line(text(message!("render-plot-births")), (PEN.white, inks.accent), readings, |it| Some(it.births));
        let deaths =
            line(text(message!("render-plot-deaths")), (PEN.black, inks.reflection), readings, |it| Some(it.deaths));
        let mixing = line(String::new(), (PEN.black, inks.text), readings, |reading| reading.mixing);
        charts.push(Chart { name: text(message!("render-plot-changes")), unit, lines: vec![births, deaths] });
        charts.push(Chart { name: text(message!("render-plot-mixing")), unit: Unit::Share, lines: vec![mixing] });
    }
    charts
}

pub fn line(
    name: String,
    (pen, ink): (f32, Rgb),
    readings: &[Reading],
    pick: impl Fn(&Reading) -> Option<f64>,
) -> Line {
    let points = readings.iter().filter_map(|reading| Some((reading.generation, pick(reading)?))).collect();
    Line { name, pen, ink, points, bars: Vec::new() }
}

/// A chart that stays at zero is left out, unless it is the first: most boards have no reserves.
pub fn over_time(mut charts: Vec<Chart>, readings: &[Reading], note: Option<String>, options: &Options) -> Scene {
    charts.extract_if(1.., |chart| chart.highest() == 0.0).for_each(drop);
    let [first, last] = [readings.first(), readings.last()].map(|end| end.map_or(0.0, |reading| reading.generation));
    let body = chart::stack(&charts, &Scale::over(first, last, Unit::Whole), CHART_HEIGHT, options.inks());
    chart::page(body, message!("render-plot-generation").text(options.language), note, options)
}
