//! The reports of a sweep, which `sweep` and `merge` share.

mod rows;
mod terminal;

use crate::lab::sweep::{Measure, Sweep};
use crate::render::{self, Format, Options, SweepPlot};
use crate::rules::Colour;
use crate::{Error, Progress, Result, message};
pub use rows::{Spool, stream_rows};

use crate::cli::console::Console;
use crate::cli::experiment::{self, Reports};
use crate::cli::output::Output;

#[derive(clap::Args)]
pub struct SweepReports {
    #[arg(id = "sweep_plot", long = "plot", value_name = "FILE")]
    plot: Option<Output>,
    #[arg(long, value_name = "NAME", requires = "sweep_plot")]
    measure: Option<Measure>,
    #[arg(long, requires = "sweep_plot")]
    heat_map: bool,
    #[arg(id = "sweep_series", long = "series", value_name = "FILE")]
    series: Vec<Output>,
}

impl SweepReports {
    pub fn are_asked_for(&self) -> bool {
        !self.outputs().is_empty()
    }

    pub fn wants_series(&self) -> bool {
        !self.series.is_empty()
    }

    /// Each file, what it shows, and its format. Standard output takes a plot as SVG and a series as CSV.
    fn files(&self) -> impl Iterator<Item = Result<(&Output, SweepPlot, Format)>> {
        let measure = self.measure.unwrap_or(Measure::Wins(Colour::Black));
        let plot = if self.heat_map { SweepPlot::HeatMap(measure) } else { SweepPlot::Curves(measure) };
        let plots = self.plot.iter().map(move |file| (file, plot, Format::Svg));
        let series = self.series.iter().map(|file| (file, SweepPlot::Series, Format::Csv));
        plots.chain(series).map(|(file, plot, usual)| {
            let format = if file.is_stdout() { Some(usual) } else { Format::from_path(file.path()) };
            Ok((file, plot, format.ok_or_else(|| Error::invalid(message!("sweep-plot-format")).at(file.name()))?))
        })
    }
}

impl Reports for SweepReports {
    type Experiment = Sweep;

    fn outputs(&self) -> Vec<&Output> {
        self.plot.iter().chain(&self.series).collect()
    }

    fn check(&self, sweep: &Sweep) -> Result<()> {
        self.files().try_for_each(|asked| match asked? {
            (_, SweepPlot::Series, Format::Csv) => sweep.settings().require_series(),
            (file, plot, format) => plot.check(sweep.settings(), format).map_err(|error| error.at(file.name())),
        })
    }

    fn csv(sweep: &Sweep) -> String {
        sweep.to_csv()
    }

    fn export(&self, sweep: &Sweep, console: &Console) -> Result<()> {
        self.files().try_for_each(|asked| match asked? {
            (file, _, Format::Csv) => experiment::write(file, sweep.series_csv()?),
            (file, plot, format) => {
                let (options, mut picture) = (Options::new(format).with_language(console.language()), Vec::new());
                render::write_sweep(sweep, plot, &options, &mut picture, &Progress::new())?;
                experiment::write(file, picture)
            }
        })
    }

    fn lines(&self, sweep: &Sweep, console: &Console) -> Result<Vec<String>> {
        Ok(terminal::lines(sweep, console.language()))
    }
}
