//! Plots of a sweep.

mod curves;
mod heat_map;
mod series;
mod table;

use std::io::Write;

use super::palette::{Inks, Rgb, rgb};
use super::{Format, Options, Picture, write_still};
use crate::lab::sweep::{Measure, Settings, Sweep};
use crate::{Error, Progress, Result, message};
use table::Table;

/// More curves than this could not be told apart.
const MOST_CURVES: usize = 8;

/// What a plot of a sweep shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SweepPlot {
    /// A measure with its error bars, against the setting that has the most values. Each combination of the other
    /// settings has a curve; if there are more than eight, the plot is a heat map.
    Curves(Measure),
    /// The same as a grid of shades.
    HeatMap(Measure),
    /// The time series, of at most eight points.
    Series,
}

impl SweepPlot {
    /// Fails if a sweep with these settings could not be plotted so.
    pub(crate) fn check(self, settings: &Settings, format: Format) -> Result<()> {
        let points = settings.points().len();
        match self {
            _ if ![Format::Png, Format::Svg, Format::Pdf].contains(&format) => {
                Err(Error::invalid(message!("sweep-plot-format")))
            }
            SweepPlot::Series if points > MOST_CURVES => {
                Err(Error::limit(message!("sweep-series-too-many", points = points, limit = MOST_CURVES)))
            }
            SweepPlot::Series => settings.require_series(),
            _ => Ok(()),
        }
    }
}

/// Plots a sweep as PNG, SVG or PDF. Of the options, it follows the format, palette, title and language.
pub fn write_sweep(
    sweep: &Sweep,
    plot: SweepPlot,
    options: &Options,
    mut out: impl Write,
    progress: &Progress,
) -> Result<Picture> {
    plot.check(sweep.settings(), options.format)?;
    let (table, note) = (Table::of(sweep), sweep.describe().text(options.language));
    let scene = match plot {
        SweepPlot::Curves(measure) if table.rows.len() <= MOST_CURVES => curves::draw(&table, measure, note, options),
        SweepPlot::Curves(measure) | SweepPlot::HeatMap(measure) => heat_map::draw(&table, measure, note, options),
        SweepPlot::Series => series::draw(sweep, note, options),
    };
    write_still(scene, options, &mut out, progress)
}

fn curve_inks(inks: &Inks) -> [Rgb; MOST_CURVES] {
    [inks.accent, inks.reflection, inks.act, inks.line.white, inks.text, rgb(0x9b59b6), rgb(0x56b4e9), rgb(0x999999)]
}
