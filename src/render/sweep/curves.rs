//! A measure against one setting, with error bars.

use super::curve_inks;
use super::table::{Row, Table};
use crate::lab::sweep::{Axis, Measure};
use crate::message;
use crate::render::Options;
use crate::render::chart::{self, Chart, Line, Scale, Unit};
use crate::render::plot::PEN;
use crate::render::scene::Scene;
use crate::rules::Colour;

const CHART_HEIGHT: f32 = 340.0;
const CURVE_PEN: f32 = 1.8;

/// Several rows each have a curve of the measure. A lone row has one for each side.
pub fn draw(table: &Table, measure: Measure, note: String, options: &Options) -> Scene {
    let (inks, language) = (options.inks(), options.language);
    let (places, across) = match table.column_numbers().filter(|(numbers, _)| numbers.len() > 1) {
        Some((numbers, unit)) => (numbers.clone(), Scale::over(numbers[0], numbers[numbers.len() - 1], unit)),
        None => ((0..table.columns.len()).map(|at| at as f64).collect(), Scale::of_names(table.column_names(language))),
    };
    let is_of_sides = table.across == Axis::Board && table.column_numbers().is_some();
    let axis = if is_of_sides { message!("sweep-plot-side") } else { table.across.heading() };
    let line = |name, row: &Row, measure, (pen, ink)| {
        let estimates =
            row.cells.iter().filter_map(|&(column, tally)| Some((places[column], tally.estimate(measure)?)));
        let (points, bars) = estimates.map(|(place, it)| ((place, it.value), (it.low, it.high))).unzip();
        Line { name, pen, ink, points, bars }
    };
    let (name, lines) = match &table.rows[..] {
        [row] if measure != Measure::Generations => {
            let (family, of_side): (_, fn(Colour) -> Measure) = match measure {
                Measure::Extinct(_) => (message!("sweep-plot-extinct"), Measure::Extinct),
                Measure::Counters(_) => (message!("sweep-plot-counters"), Measure::Counters),
                Measure::Reserve(_) => (message!("sweep-plot-reserve"), Measure::Reserve),
                _ => (message!("sweep-plot-wins"), Measure::Wins),
            };
            let sides = Colour::BOTH.map(|side| (of_side(side), (PEN[side], inks.line[side])));
            let draws = matches!(measure, Measure::Wins(_) | Measure::Draws)
                .then_some((Measure::Draws, (CURVE_PEN, inks.accent)));
            let lines =
                sides.into_iter().chain(draws).map(|(own, pen)| line(own.heading().text(language), row, own, pen));
            (family, lines.collect())
        }
        rows => {
            let named = |(row, ink): (&Row, _)| {
                line(Axis::describe(&table.down, row.point).text(language), row, measure, (CURVE_PEN, ink))
            };
            (measure.heading(), rows.iter().zip(curve_inks(inks)).map(named).collect())
        }
    };
    let chart =
        Chart { name: name.text(language), unit: if measure.is_chance() { Unit::Share } else { Unit::Real }, lines };
    let note = format!("{note}\n{}", message!("sweep-plot-bars").text(language));
    chart::page(chart::stack(&[chart], &across, CHART_HEIGHT, inks), axis.text(language), Some(note), options)
}
