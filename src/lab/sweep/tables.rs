//! A sweep's results as CSV. No cell can be taken for a formula: each is a number or a word of ours.

use super::{Axis, Measure, Point, Sample, Sweep, Tally, Totals};

impl Sweep {
    /// A header, and a row for each point. A cell is empty where there are too few soups to fill it.
    pub fn to_csv(&self) -> String {
        let header = line(names().chain(cells(&Tally::default()).into_iter().map(|(name, _)| name)));
        let row = |(point, tally)| line(values(point).chain(cells(tally).into_iter().map(|(_, cell)| cell)));
        std::iter::once(header).chain(self.results().map(row)).collect()
    }

    /// The time series: a header, and a row of means for each point and generation. It fails if there is none.
    pub fn series_csv(&self) -> crate::Result<String> {
        self.settings.require_series()?;
        let columns = "soups,generation,white,black,white_reserve,black_reserve,births,deaths,mixing";
        let mut text = line(names().chain([columns.to_owned()]));
        for (point, tally) in self.results() {
            let head = Vec::from_iter(values(point).chain([tally.soups.to_string()])).join(",");
            for (generation, &Totals { counters, reserve, survey }) in tally.series.iter().enumerate() {
                let totals =
                    [counters.white, counters.black, reserve.white, reserve.black, survey.births, survey.deaths];
                let means = totals.map(|total| Some(total as f64 / tally.soups as f64));
                let numbers = means.into_iter().chain([survey.mixing()]).map(number);
                text += &line([head.clone(), generation.to_string()].into_iter().chain(numbers));
            }
        }
        Ok(text)
    }
}

fn names() -> impl Iterator<Item = String> {
    Axis::ALL.into_iter().map(|axis| axis.name().to_owned())
}

fn values(point: &Point) -> impl Iterator<Item = String> {
    Axis::ALL.into_iter().map(|axis| axis.value(point))
}

/// Each cell with the name of its column.
fn cells(tally: &Tally) -> Vec<(String, String)> {
    let counts = [("soups", tally.soups), ("undecided", tally.undecided), ("both_extinct", tally.both_extinct)];
    let mut cells = Vec::from(counts.map(|(name, count)| (name.to_owned(), count.to_string())));
    for measure in Measure::ALL {
        let estimate = tally.estimate(measure);
        let [value, low, high] = estimate.map_or([None; 3], |it| [it.value, it.low, it.high].map(Some)).map(number);
        let own = match tally.sample(measure) {
            Sample::Hits(hits) => [("", hits.to_string()), ("_rate", value)],
            Sample::Spread(spread) => [("_mean", value), ("_sd", number(spread.sd()))],
        };
        cells.extend(
            own.into_iter().chain([("_low", low), ("_high", high)]).map(|(end, cell)| (measure.name() + end, cell)),
        );
    }
    cells
}

fn number(value: Option<f64>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

fn line(cells: impl Iterator<Item = String>) -> String {
    Vec::from_iter(cells).join(",") + "\r\n"
}
