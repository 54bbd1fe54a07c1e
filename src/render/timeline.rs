//! The generations that a picture is made from.

use num_bigint::BigUint;

use super::limits::{MOST_FRAMES, MOST_PANELS, MOST_SAMPLES, MOST_TRAIL_STEPS};
use super::{Format, Layout, Options, Style};
use crate::engine::{self, Simulation};
use crate::rules::Position;
use crate::text::excerpt;
use crate::{Count, Error, Progress, Result, message};

/// A plot has fewer pixels across than this.
const PLOTTED_STEPS: u32 = 1000;

pub struct Timeline<'a> {
    start: &'a Position,
    acts: &'a [Position],
    /// The distance to the first moment, and from each to the next.
    strides: Vec<Count>,
    is_cycle: bool,
    progress: &'a Progress,
}

impl<'a> Timeline<'a> {
    pub fn new(
        start: &'a Position,
        options: &'a Options,
        style: Style,
        progress: &'a Progress,
    ) -> Result<Timeline<'a>> {
        let (usual_steps, most): (u32, _) = match (options.layout, options.format, style) {
            (Layout::Plot, ..) => (100, MOST_SAMPLES),
            (Layout::Strip, ..) => (7, MOST_PANELS),
            (Layout::Stages, Format::Gif, _) => (0, MOST_FRAMES / 4),
            (_, Format::Gif, Style::Board) => (40, MOST_FRAMES),
            (_, Format::Gif, _) => (100, MOST_FRAMES),
            (_, _, Style::Ornament) => (60, MOST_TRAIL_STEPS),
            _ => {
                let end = &options.skip + &options.generations.clone().unwrap_or_default();
                return Ok(Timeline { start, acts: &options.acts, strides: vec![end], is_cycle: false, progress });
            }
        };
        let every = match (&options.every, &options.generations) {
            (Some(every), _) => every.0.clone(),
            (None, Some(length)) if options.layout == Layout::Plot && options.format != Format::Csv => {
                (&length.0 / PLOTTED_STEPS).max(1u8.into())
            }
            _ => 1u8.into(),
        };
        let length = options.generations.as_ref().map_or_else(|| &every * usual_steps, |length| length.0.clone());
        let steps_of = |stride: &BigUint| (&length + stride - 1u8) / stride;
        let Some(steps) = Count(steps_of(&every)).to_u64().filter(|&steps| steps < most) else {
            let [count, every] =
                [steps_of(&every) + 1u8, steps_of(&(most - 1).into())].map(|n| excerpt(&n.to_string()));
            return Err(Error::limit(message!("render-too-long", count = count, limit = most, every = every)));
        };
        let mut strides = vec![options.skip.clone()];
        strides.extend((0..steps).map(|step| Count((&length - &every * step).min(every.clone()))));
        let mut timeline = Timeline { start, acts: &options.acts, strides, is_cycle: false, progress };
        if options.generations.is_none() && options.format == Format::Gif && style != Style::Ornament {
            timeline.end_at_repeat()?;
        }
        Ok(timeline)
    }

    /// Cuts the story where it comes back to its start, so that it loops without a seam, or where it stands still.
    fn end_at_repeat(&mut self) -> Result<()> {
        let (mut first, mut previous, mut end) = (None, None, None);
        self.play(|index, simulation| {
            let now = Some(simulation.position()?.with_generation(Count::ZERO));
            if end.is_none() && (now == first || now == previous) {
                end = Some((index, now == first));
            }
            if index == 0 {
                first.clone_from(&now);
            }
            previous = now;
            Ok(())
        })?;
        if let Some((length, is_cycle)) = end {
            self.strides.truncate(length);
            self.is_cycle = is_cycle;
        }
        Ok(())
    }

    pub fn start(&self) -> &Position {
        self.start
    }

    pub fn progress(&self) -> &Progress {
        self.progress
    }

    /// The number of moments.
    pub fn len(&self) -> usize {
        self.strides.len()
    }

    /// Whether the first moment follows the last.
    pub fn is_cycle(&self) -> bool {
        self.is_cycle
    }

    /// Visits each moment. The story is played afresh each time, since its positions may not all fit in memory.
    pub fn play(&self, mut visit: impl FnMut(usize, &Simulation) -> Result<()>) -> Result<()> {
        let mut simulation = Simulation::new(self.start.clone(), engine::Options::default())?;
        for (index, stride) in self.strides.iter().enumerate() {
            self.progress.check()?;
            let goal = simulation.generation() + stride;
            let passed = |act: &&Position| act.generation() > simulation.generation() && *act.generation() <= goal;
            if let Some(act) = self.acts.iter().rfind(passed) {
                simulation = Simulation::new(act.clone(), engine::Options::default())?;
            }
            simulation.advance(&goal.checked_sub(simulation.generation()).unwrap_or_default(), self.progress)?;
            self.progress.report((index + 1) as f64 / self.len() as f64);
            visit(index, &simulation)?;
        }
        Ok(())
    }
}
