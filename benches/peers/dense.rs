//! Bounded boards: a 50% soup for 1000 generations.

use std::num::NonZeroUsize;

use lifeplus::engine::{Engine, Options, Simulation};
use lifeplus::rules::{Board, Border, Position, Sowing};
use lifeplus::{Progress, Seed};

use crate::Outcome;
use crate::measure::{BGOLLY, Bench, LIFEPLUS, best_of, process_seconds, seconds};
use crate::report::{Target, row};

/// Too few for the engine to look for a cycle, so every generation is computed.
const GENERATIONS: u64 = 1000;
/// Each with the share of black counters that gives it.
const COLOURINGS: [(&str, f64); 2] = [("one colour", 0.0), ("two colours", 0.5)];

pub fn run(bench: &Bench) -> Outcome {
    against_quicklife(bench)?;
    for (colours, black_share) in COLOURINGS {
        against_itself(bench, colours, black_share)?;
    }
    reading(bench)
}

fn soup(side: u64, border: Border, black_share: f64) -> Outcome<Position> {
    let board = Board::new(side, side, border)?;
    let counters = Sowing::new(0.5).with_black_share(black_share).sow(board.area().ok_or("no area")?, Seed(2012))?;
    Ok(Position::new(board, counters)?)
}

fn stepping_seconds(position: &Position, threads: usize) -> Outcome<f64> {
    let options = Options::default().with_engine(Engine::Dense).with_threads(NonZeroUsize::try_from(threads)?);
    let mut simulation = Simulation::new(position.clone(), options)?;
    seconds(|| Ok(simulation.advance(&GENERATIONS.into(), &Progress::new())?))
}

/// In 10⁹ cell updates a second.
fn rate(side: u64, seconds: f64) -> f64 {
    (side * side * GENERATIONS) as f64 / seconds / 1e9
}

fn against_quicklife(bench: &Bench) -> Outcome {
    let (one, two) = (soup(1024, Border::Cotton, 0.0)?, soup(1024, Border::Cotton, 0.5)?);
    let file = bench.save("1024.rle", &one)?;
    let [whole, loading, one, two] = best_of(
        7,
        [
            &|| process_seconds(BGOLLY, &format!("-q -q -m {GENERATIONS}"), &file),
            &|| process_seconds(BGOLLY, "-q -q -m 0", &file),
            &|| stepping_seconds(&one, 1),
            &|| stepping_seconds(&two, 1),
        ],
    )?;
    let golly = rate(1024, whole - loading);
    for (colours, seconds, target) in [("one colour", one, 140.0), ("two colours", two, 70.0)] {
        let ours = rate(1024, seconds);
        let work = format!("1024² cotton, {colours}, against QuickLife in one colour");
        row(&work, &format!("{ours:.0} against {golly:.2} G/s"), ours / golly, Target::AtLeast(target));
    }
    Ok(())
}

fn against_itself(bench: &Bench, colours: &str, black_share: f64) -> Outcome {
    let soup = |side, border| soup(side, border, black_share);
    let (cotton, mirror, torus) =
        (soup(4096, Border::Cotton)?, soup(4096, Border::Mirror)?, soup(4096, Border::Torus)?);
    let times = best_of(
        25,
        [&|| stepping_seconds(&cotton, 1), &|| stepping_seconds(&mirror, 1), &|| stepping_seconds(&torus, 1), &|| {
            stepping_seconds(&cotton, 2)
        }],
    )?;
    let [base, mirror, torus, threaded] = times.map(|seconds| rate(4096, seconds));
    let large = soup(16384, Border::Cotton)?;
    let [large_rate] = best_of(4, [&|| stepping_seconds(&large, 1)])?.map(|seconds| rate(16384, seconds));
    for (work, ours, ratio, target) in [
        ("time with mirror over cotton, 4096²", mirror, base / mirror, Target::AtMost(1.1)),
        ("time with torus over cotton, 4096²", torus, base / torus, Target::None),
        ("two threads against one, 4096²", threaded, threaded / base, Target::AtLeast(1.7)),
        ("rate at 16384² over 4096²", large_rate, large_rate / base, Target::AtLeast(0.75)),
    ] {
        row(&format!("{work}, {colours}"), &format!("{ours:.0} against {base:.0} G/s"), ratio, target);
    }

    let bytes = bench.peak_memory(LIFEPLUS, "run --json --threads 1 -g 100", &bench.save("16384.rle", &large)?)?;
    let work = format!("bits a cell at 16384², whole process, {colours}");
    row(&work, &format!("{:.0} MB", bytes / 1e6), 8.0 * bytes / 16384f64.powi(2), Target::AtMost(5.0));
    Ok(())
}

fn reading(bench: &Bench) -> Outcome {
    let file = bench.save("4096.rle", &soup(4096, Border::Cotton, 0.0)?)?;
    let [golly, ours] = best_of(
        7,
        [&|| process_seconds(BGOLLY, "-q -q -m 0", &file), &|| process_seconds(LIFEPLUS, "run --json -g 0", &file)],
    )?;
    row(
        "reading a 4096² soup, speed against bgolly",
        &format!("{ours:.3} against {golly:.3} s"),
        golly / ours,
        Target::AtLeast(1.0),
    );
    Ok(())
}
