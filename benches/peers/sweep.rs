//! The sweep against the census, and both on either side of the sizes at which their ways change.

use std::num::NonZeroUsize;

use lifeplus::lab::census::{self, Census, Shard};
use lifeplus::lab::sweep::{Point, Settings, Sweep};
use lifeplus::rules::{Board, Border};
use lifeplus::{Progress, Seed};

use crate::Outcome;
use crate::measure::{Bench, LIFEPLUS, median_of, seconds};
use crate::report::{Target, row};

const ONE_THREAD: Option<NonZeroUsize> = Some(NonZeroUsize::MIN);

/// The seconds that a soup takes, given the board's side and the number of soups.
type Timer = fn(u64, u64) -> Outcome<f64>;

pub fn run(bench: &Bench) -> Outcome {
    for (side, soups) in [(8, 10_000_000), (20, 1_000_000)] {
        let [ours, census] = median_of(3, [&|| sweep(side, soups), &|| census(side, soups)])?;
        let measured = format!("{:.2} against {:.2} µs a soup", ours * 1e6, census * 1e6);
        row(&format!("sweep against census, {side}×{side}"), &measured, ours / census, Target::AtMost(1.5));
    }
    // A row fits a word up to 64, and soups share the lanes up to 128.
    for (side, soups) in [(64, 10_000), (128, 2000)] {
        for (name, timer) in [("census", census as Timer), ("sweep", sweep)] {
            let a_square = |side: u64| Ok(timer(side, soups)? * 1e9 / (side * side) as f64);
            let [larger, smaller] = median_of(3, [&|| a_square(side + 1), &|| a_square(side)])?;
            let measured = format!("{larger:.0} against {smaller:.0} ns a square");
            row(&format!("{name}, {}² against {side}²", side + 1), &measured, larger / smaller, Target::AtMost(1.5));
        }
    }
    let memory =
        |soups| bench.peak_memory(LIFEPLUS, &format!("sweep --seed 1 --soups {soups} --rows"), &bench.path("rows.csv"));
    let (few, many) = (memory("1000000")?, memory("10000000")?);
    let measured = format!("{:.0} against {:.0} MB", many / 1e6, few / 1e6);
    row("memory for ten times the rows, 8×8", &measured, many / few, Target::None);
    Ok(())
}

fn sweep(side: u64, soups: u64) -> Outcome<f64> {
    let point = Point::new(Board::new(side, side, Border::Mirror)?)?;
    let mut sweep = Sweep::new(Settings::new(vec![point], soups, Seed(1))?, Shard::WHOLE);
    Ok(seconds(|| Ok(sweep.run(ONE_THREAD, &Progress::new(), |_| Ok(()))?))? / soups as f64)
}

fn census(side: u64, soups: u64) -> Outcome<f64> {
    let settings = census::Settings::new(Board::new(side, side, Border::Mirror)?, soups, Seed(1))?;
    let mut census = Census::new(settings, Shard::WHOLE);
    Ok(seconds(|| Ok(census.run(ONE_THREAD, &Progress::new(), |_| Ok(()))?))? / soups as f64)
}
