//! All 2^24 colourings of the hyper-apiary, bit-sliced, against one at a time on the dense engine.

use std::num::NonZeroUsize;

use lifeplus::engine::{Options, Simulation};
use lifeplus::lab::{ColouringsOptions, Figure, Painting, colourings};
use lifeplus::rules::{BoardChoice, Position};
use lifeplus::{Progress, Seed, with_thread_limit};

use crate::Outcome;
use crate::measure::{Bench, median_of, seconds};
use crate::report::{Target, row};

/// One at a time would take minutes, so this many are timed and the rest assumed alike.
const SAMPLE: u64 = 20_000;

pub fn run(_: &Bench) -> Outcome {
    let (shape, progress) = (Figure::by_name("hyper-apiary")?.position(BoardChoice::default())?, Progress::new());
    let study =
        || with_thread_limit(NonZeroUsize::MIN, || colourings(&shape, &ColouringsOptions::default(), &progress));
    let (tried, period) = study().map(|study| (study.tried, study.period))?;

    let starts: Vec<Position> =
        (0..SAMPLE).map(|seed| Painting::Random.paint(&shape, Seed(seed), &progress)).collect::<Result<_, _>>()?;
    // The baseline only runs each colouring until it repeats; it judges no fates and weighs no influence.
    let one_at_a_time = || {
        for start in &starts {
            let mut simulation = Simulation::new(start.clone(), Options::default().with_threads(1.try_into()?))?;
            let mut seen = Vec::new();
            while let Some(new) =
                Some(simulation.position()?.counters()?.into_owned()).filter(|counters| !seen.contains(counters))
            {
                seen.push(new);
                simulation.advance(&period.into(), &progress)?;
            }
        }
        Ok(())
    };
    let [sliced, sample] = median_of(3, [&|| seconds(|| Ok(study().map(drop)?)), &|| seconds(one_at_a_time)])?;
    let singly = sample * tried as f64 / SAMPLE as f64;
    let work = format!("all {tried} colourings of the hyper-apiary, against one at a time");
    row(&work, &format!("{sliced:.2} against {singly:.0} s"), singly / sliced, Target::AtLeast(100.0));
    Ok(())
}
