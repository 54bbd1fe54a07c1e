//! A sweep as two tables: the chances, and the means.

use anstyle::Style;

use crate::lab::experiment::Experiment;
use crate::lab::sweep::{Measure, Sample, Sweep, Tally};
use crate::message;
use crate::text::Language;

pub fn lines(sweep: &Sweep, language: Language) -> Vec<String> {
    let (coverage, bold) = (sweep.coverage(), Style::new().bold());
    let (soups, points) = (sweep.settings().soups(), sweep.settings().points().len() as u64);
    let mut lines = vec![sweep.describe().text(language)];
    if coverage.soups_done() < soups * points {
        let (done, all, shard) = (coverage.soups_done(), soups * points, coverage.shard());
        lines.push(
            message!("sweep-part", done = done, all = all, shard = shard.to_string(), shards = shard.of())
                .text(language),
        );
    }
    let undecided: u64 = sweep.results().map(|(_, tally)| tally.undecided).sum();
    lines.extend((undecided > 0).then(|| message!("sweep-undecided", soups = undecided).text(language)));
    let shows_soups = sweep.results().any(|(_, tally)| tally.decided() != soups);
    for (title, are_chances) in [(message!("sweep-chances"), true), (message!("sweep-means"), false)] {
        let measures = Vec::from_iter(Measure::ALL.into_iter().filter(|measure| measure.is_chance() == are_chances));
        lines.extend([String::new(), format!("{bold}{}{bold:#}", title.text(language))]);
        lines.extend(table(sweep, &measures, shows_soups, language));
    }
    lines
}

fn table(sweep: &Sweep, measures: &[Measure], shows_soups: bool, language: Language) -> Vec<String> {
    let (varied, _) = sweep.settings().varied_and_fixed();
    let headings = varied.iter().map(|axis| axis.heading()).chain(shows_soups.then(|| message!("sweep-soups-ended")));
    let headings = headings.chain(measures.iter().map(|measure| measure.heading()));
    let mut rows = vec![Vec::from_iter(headings.map(|heading| heading.text(language)))];
    for (point, tally) in sweep.results().filter(|(_, tally)| tally.soups > 0) {
        let settings = varied.iter().map(|axis| axis.label(point).text(language));
        let soups = shows_soups.then(|| tally.decided().to_string());
        rows.push(settings.chain(soups).chain(measures.iter().map(|&measure| cell(tally, measure))).collect());
    }
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths = Vec::from_iter((0..rows[0].len()).map(width));
    let line =
        |row: &Vec<String>| Vec::from_iter(row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:>width$}")));
    rows.iter().map(|row| line(row).join("  ")).collect()
}

/// A chance with the longer arm of its interval rounded up, or a mean with the standard deviation.
fn cell(tally: &Tally, measure: Measure) -> String {
    let Some(estimate) = tally.estimate(measure) else { return "–".to_owned() };
    match tally.sample(measure) {
        Sample::Hits(_) => {
            let reach = (estimate.high - estimate.value).max(estimate.value - estimate.low);
            // One decimal tells the chances of ten thousand soups apart, and each hundredfold needs another.
            let decimals = (tally.soups.max(10_000).ilog10() / 2 - 1) as usize;
            let grain = 10f64.powi(decimals as i32);
            format!("{:.decimals$} ± {:.decimals$}", 100.0 * estimate.value, (100.0 * reach * grain).ceil() / grain)
        }
        Sample::Spread(spread) => {
            format!("{:.2} ({})", estimate.value, spread.sd().map_or("–".into(), |sd| format!("{sd:.1}")))
        }
    }
}
