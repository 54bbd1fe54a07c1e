//! Time series: what all the soups of a point add up to, generation by generation.

use super::player::{Player, Starts};
use crate::engine::{Headcount, Options, Simulation, Survey, Surveyor};
use crate::lab::experiment::Packing;
use crate::lab::experiment::lanes::{Boards, Lanes, Scorer, Slots};
use crate::rules::{ByColour, Position, Word};
use crate::simd::{Kernel, Vector};
use crate::{Count, Progress, Result};

/// The sums over some soups at one generation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(from = "[u64; 8]", into = "[u64; 8]")]
pub(crate) struct Totals {
    pub counters: ByColour<u64>,
    pub reserve: ByColour<u64>,
    pub survey: Survey,
}

impl From<Totals> for [u64; 8] {
    fn from(Totals { counters, reserve, survey }: Totals) -> [u64; 8] {
        let Survey { births, deaths, pairs, mixed_pairs } = survey;
        [counters.white, counters.black, reserve.white, reserve.black, births, deaths, pairs, mixed_pairs]
    }
}

impl From<[u64; 8]> for Totals {
    fn from([white, black, white_reserve, black_reserve, births, deaths, pairs, mixed_pairs]: [u64; 8]) -> Totals {
        Totals {
            counters: ByColour { white, black },
            reserve: ByColour { white: white_reserve, black: black_reserve },
            survey: Survey { births, deaths, pairs, mixed_pairs },
        }
    }
}

impl Totals {
    pub fn add(&mut self, other: Totals) {
        let (own, other): ([u64; 8], [u64; 8]) = ((*self).into(), other.into());
        *self = std::array::from_fn(|index| own[index].saturating_add(other[index])).into();
    }
}

impl Player {
    /// The totals of so many boards from generation 0 to `last`. Boards that have ended go on round their cycles.
    pub fn follow(&self, count: usize, starts: &mut dyn Starts, last: u64, progress: &Progress) -> Result<Vec<Totals>> {
        let (packing, mut series) = (Packing::of(self.board), vec![Totals::default(); last as usize + 1]);
        let mut packed = vec![0; 2 * packing.plane_words()];
        let Some(backend) = self.backend else {
            for index in 0..count {
                starts.write(index, &mut packed);
                follow_alone(Position::new(self.board, packing.unpack(&packed))?, &mut series, progress)?;
            }
            return Ok(series);
        };
        let lanes = &Lanes::new(self.board, backend);
        for first in (0..count).step_by(lanes.slots) {
            // A slot that is left empty adds nothing.
            let mut slots = lanes.empty_slots(0);
            for (slot, index) in (first..count).take(lanes.slots).enumerate() {
                starts.write(index, &mut packed);
                slots.write(slot, packed.iter().copied());
            }
            backend.run(Following { lanes, slots: &slots, series: &mut series, progress })?;
        }
        Ok(series)
    }
}

fn follow_alone(start: Position, series: &mut [Totals], progress: &Progress) -> Result<()> {
    let mut simulation = Simulation::new(start, Options::default())?;
    let small = |counts: ByColour<Count>| counts.map(|count| count.to_u64().unwrap_or(u64::MAX));
    for (generation, totals) in series.iter_mut().enumerate() {
        let survey = simulation.advance_and_survey(&u64::from(generation > 0).into(), progress)?;
        let (counters, reserve) = (small(simulation.population()), small(simulation.reserve().clone()));
        totals.add(Totals { counters, reserve, survey });
    }
    Ok(())
}

struct Following<'a> {
    lanes: &'a Lanes,
    slots: &'a Slots,
    series: &'a mut [Totals],
    progress: &'a Progress,
}

impl Kernel for Following<'_> {
    type Output = Result<()>;

    const TAKES_THE_BEST: bool = true;

    #[inline(always)]
    fn run<V: Vector>(self) -> Result<()> {
        let (Packing { width, height, .. }, mut reserve) = (self.lanes.packing, Headcount::new());
        let mut boards = Boards::new(self.lanes, &self.slots.sliced::<V>(self.lanes));
        boards.before.copy_from_slice(&boards.now);
        for (generation, totals) in self.series.iter_mut().enumerate() {
            self.progress.check()?;
            if generation > 0 {
                boards.advance(None, &mut reserve);
            }
            boards.join_edges();
            let (now, stride) = (&boards.now, width + 2);
            let (mut counters, mut surveyor) = (Headcount::new(), Surveyor::new());
            for y in 1..=height {
                for at in y * stride + 1..=y * stride + width {
                    counters.add(now[at]);
                    surveyor.add_changes(boards.before[at].alive, now[at].alive);
                    let below = at + stride;
                    surveyor.add_pairs(now[at], [now[at + 1], now[below - 1], now[below], now[below + 1]]);
                }
            }
            totals.add(Totals { counters: counters.total(), reserve: reserve.total(), survey: surveyor.finish() });
        }
        Ok(())
    }
}

/// The points of all the boards together.
impl<V: Vector> Scorer<V> for Headcount<V> {
    #[inline(always)]
    fn score(&mut self, points: Word<V>, _: Option<usize>) {
        self.add(points);
    }
}
