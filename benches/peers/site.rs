//! The static site in Chromium: its speed against ours, and its first download.

use std::path::Path;
use std::process::Command;

use lifeplus::rules::Border;

use crate::Outcome;
use crate::dense::{GENERATIONS, rate, soup, stepping_seconds};
use crate::measure::{Bench, median_of};
use crate::report::{Target, row};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const SIDE: u64 = 1024;
const FIRST_DOWNLOAD_BYTES: f64 = 1.2e6;

pub fn run(bench: &Bench) -> Outcome {
    if !Path::new(ROOT).join("target/site").exists() {
        println!("| not measured: run browser/build first | | | |");
        return Ok(());
    }
    let start = soup(SIDE, Border::Mirror, 0.5)?;
    let (file, generations) = (bench.save("site.rle", &start)?, GENERATIONS.to_string());
    let in_chromium = || measure(&["stepping", &file.to_string_lossy(), &generations]);
    let natively = || Ok(median_of(15, [&|| stepping_seconds(&start)])?[0]);
    let [browser, native] = median_of(5, [&in_chromium, &natively])?.map(|seconds| rate(SIDE, seconds));
    let work = "1024² mirror, two colours, in Chromium against natively";
    row(work, &format!("{browser:.1} against {native:.0} G/s"), browser / native, Target::AtLeast(0.2));

    let bytes = measure(&["download"])?;
    let work = "gzipped bytes before the first board answers a click, against 1.2 MB";
    row(work, &format!("{:.2} MB", bytes / 1e6), bytes / FIRST_DOWNLOAD_BYTES, Target::AtMost(1.0));
    Ok(())
}

/// The one number that `site.js` prints.
fn measure(arguments: &[&str]) -> Outcome<f64> {
    let run = Command::new("node").arg(Path::new(ROOT).join("benches/peers/site.js")).args(arguments).output()?;
    let number = String::from_utf8(run.stdout)?.trim().parse();
    number.map_err(|_| String::from_utf8_lossy(&run.stderr).into())
}
