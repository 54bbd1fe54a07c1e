//! One thread's work: taking a block of soups to their cycles and counting their objects.

use std::ops::Range;

use super::bursts::Timeline;
use super::classifier::{Classifier, Periods};
use super::colour_cycles::{Motion, Seen, counters_of};
use super::findings::{Best, Findings, Records, Sighting};
use super::flashes::Flash;
use super::leap::{Leaper, Summary};
use super::limits::Limits;
use super::splitter::Splitter;
use crate::lab::experiment::lanes::{LEAP, Lanes};
use crate::lab::experiment::{self, Soups, Verdict, Watch, alone};
use crate::lab::identify::cycle::{self, Cycle};
use crate::lab::identify::flash::{Streak, endless_bursts, opening_bursts};
use crate::lab::{Burst, ColourFate, IdentifyOptions, Kind, identify};
use crate::rules::{Board, Colour};
use crate::simd::Backend;
use crate::{Progress, Result};

/// The soup in one slot of the lanes.
#[derive(Clone, Default)]
struct SlotState {
    soup: Option<u64>,
    watch: Watch,
    points: u64,
    /// Those that were sown.
    counters: u64,
    /// Whether a burst began by generation 4, and whether any may go on in the next leap.
    has_burst: bool,
    is_bursting: bool,
    /// One for each corner, if it has a burst.
    streaks: [Streak; 4],
    /// Its points when the watch last remembered the board.
    remembered_points: u64,
}

impl SlotState {
    /// Takes in the points of the latest leap, which has been counted.
    fn follow_bursts(&mut self, timelines: [Timeline; 4]) {
        if !self.has_burst {
            (self.has_burst, self.streaks) = (true, Default::default());
        }
        for (timeline, streak) in timelines.into_iter().zip(&mut self.streaks) {
            timeline.extend(streak, (self.watch.leaps - 1) * LEAP);
        }
        self.is_bursting = self.streaks.iter().any(|streak| streak.reaches(self.watch.leaps * LEAP + 1));
    }

    /// The flash that it is, if its cycle scores nothing and has this alive plane.
    #[inline]
    fn ended_flash(&self, soup: u64, alive: &[u64]) -> Option<Flash> {
        if !self.has_burst {
            return None;
        }
        let bursts = self.streaks.iter().filter(|streak| streak.is_burst());
        let burst = greatest(bursts.map(|streak| (streak.last + 1 - streak.first, streak.points)))?;
        let kind = if alive.iter().all(|&word| word == 0) { 3 } else { 1 };
        Some(Flash { soup, kind, counters: self.counters, burst: Some(burst) })
    }
}

/// The most generations and the most points among some bursts.
#[inline]
fn greatest(bursts: impl Iterator<Item = (u64, u64)>) -> Option<(u64, u64)> {
    bursts.reduce(|one, other| (one.0.max(other.0), one.1.max(other.1)))
}

/// The flash that a soup is, given the bursts that `identify` finds in it.
fn flash_of(soup: u64, kind: u8, counters: u64, bursts: &[Burst]) -> Option<Flash> {
    let size = |burst: &Burst| burst.generations.as_ref().map(|all| (all.end() + 1 - all.start(), burst.points));
    (!bursts.is_empty()).then(|| Flash { soup, kind, counters, burst: greatest(bursts.iter().filter_map(size)) })
}

/// What is known of a soup that has reached its cycle, before its shape is followed exactly.
struct Settled {
    soup: u64,
    /// Its lifetime and its score are no greater than these.
    by_generation: u64,
    points: u64,
    periods: Periods,
}

/// Its clones share what their classifiers learn.
#[derive(Clone)]
pub(super) struct Worker {
    soups: Soups,
    limits: Option<Limits>,
    uses_lanes: bool,
    backend: Backend,
    classifier: Classifier,
    /// Those of all its finished blocks. Only a soup that might beat them is measured exactly.
    records: Records,
}

impl experiment::Worker for Worker {
    type Found = Findings;

    fn board_of(&self, _: u64) -> Board {
        self.soups.board
    }

    /// A record that one of this worker's earlier blocks beats may be missing or too low.
    fn run(&mut self, mut numbers: Range<u64>, progress: &Progress) -> Result<Findings> {
        let (mut findings, mut classifier) = (Findings::default(), std::mem::take(&mut self.classifier));
        let mut splitter = Splitter::new(self.soups.board, &mut classifier, progress);
        let outcome = match self.uses_lanes {
            true => self.run_in_lanes(numbers, &mut splitter, &mut findings, progress),
            false => numbers.try_for_each(|soup| self.run_alone(soup, &mut splitter, &mut findings, progress)),
        };
        // Also after a failure, so that nothing of this block is counted in the next.
        classifier.tally.hand_in(&mut findings);
        self.classifier = classifier;
        outcome?;
        self.records.add(findings.records);
        Ok(findings)
    }
}

impl Worker {
    pub fn new(soups: &Soups) -> Worker {
        Worker {
            soups: soups.clone(),
            limits: Limits::of(soups.board),
            uses_lanes: Lanes::suit(soups.board),
            backend: Backend::best(),
            classifier: Classifier::default(),
            records: Records::default(),
        }
    }

    /// The definition, and the way for the rare soups that are not worth a fast one.
    fn run_plainly(&self, soup: u64, findings: &mut Findings, progress: &Progress) -> Result<()> {
        if let Some(limits) = self.limits
            && !limits.admit(self.soups.board, &self.soups.counters(soup), limits.generations, progress)?
        {
            findings.undecided += 1;
            return Ok(());
        }
        let found = identify(&self.soups.position(soup), &Limits::identify_options(self.limits), progress)?;
        if found.undecided_after.is_some() || (found.objects.is_empty() && found.kind != Kind::Extinct) {
            findings.undecided += 1;
            return Ok(());
        }
        let last = found.position.counters()?;
        for object in &found.objects {
            let mut sighting = Sighting::unseen(object);
            sighting.count(object.colour.unwrap_or(ColourFate::OneColour), soup);
            findings.add_sighting(object.code.clone(), sighting);
            let ratio = Motion::of(object).colour_ratio(self.soups.board, &counters_of(object, &last), progress)?;
            if ratio > 1 {
                findings.details.add_colour_cycle(object.code.clone(), ratio, Seen { count: 1, soup });
            }
        }
        if let Some(flash) =
            found.flash.and_then(|kind| flash_of(soup, kind, self.soups.counters(soup).len(), &found.bursts))
        {
            findings.details.flashes.count(flash);
        }
        findings.generations += found.colour_settles;
        Best { value: found.period, soup }.challenge(&mut findings.records.period);
        Best { value: found.colour_period, soup }.challenge(&mut findings.records.colour_period);
        self.measure_life(soup, Cycle { settles: found.settles, period: found.period }, &mut findings.records, progress)
    }

    fn measure_life(&self, soup: u64, cycle: Cycle, records: &mut Records, progress: &Progress) -> Result<()> {
        let (_, points) =
            cycle::walk(self.soups.board, &self.soups.counters(soup), cycle.settles + cycle.period, progress)?;
        Best { value: cycle.settles, soup }.challenge(&mut records.lifetime);
        Best { value: points.white + points.black, soup }.challenge(&mut records.score);
        Ok(())
    }

    fn run_alone(
        &self,
        soup: u64,
        splitter: &mut Splitter,
        findings: &mut Findings,
        progress: &Progress,
    ) -> Result<()> {
        let (&Soups { board, packing, .. }, start) = (&self.soups, self.soups.counters(soup));
        let limit = self.limits.map_or(IdentifyOptions::default().limit(board), |limits| limits.generations);
        let Some(mut repeat) = alone::short_cycle(board, &start, limit, progress)? else {
            return self.run_plainly(soup, findings, progress);
        };
        let last = repeat.walker.counters()?;
        let mut planes = packing.pack(&last);
        let mut ever = planes[..packing.plane_words()].to_vec();
        for _ in 1..repeat.period {
            repeat.walker.run(1);
            ever.iter_mut().zip(packing.pack(&repeat.walker.counters()?)).for_each(|(ever, alive)| *ever |= alive);
        }
        let is_admitted = self.admits(&planes, progress)?;
        planes.extend(ever);
        let Some(periods) = is_admitted.then(|| splitter.count(&planes, soup)).transpose()?.flatten() else {
            findings.undecided += 1;
            return Ok(());
        };
        let points = repeat.points.white + repeat.points.black;
        self.note_records(Settled { soup, by_generation: repeat.settles, points, periods }, findings, progress)?;
        let (kind, bursts) = match repeat.points_in_period {
            0 => (if last.is_empty() { 3 } else { 1 }, opening_bursts(board, &start, repeat.settles, progress)?),
            _ => (2, endless_bursts(board, &last, periods.shape, progress)?),
        };
        if let Some(flash) = flash_of(soup, kind, start.len(), &bursts) {
            findings.details.flashes.count(flash);
        }
        Ok(())
    }

    fn run_in_lanes(
        &self,
        mut numbers: Range<u64>,
        splitter: &mut Splitter,
        findings: &mut Findings,
        progress: &Progress,
    ) -> Result<()> {
        let (mut leaper, mut sower) =
            (Leaper::new(Lanes::new(self.soups.board, self.backend)), self.soups.from(numbers.start));
        let (packing, usual_limit) = (self.soups.packing, IdentifyOptions::default().limit(self.soups.board));
        let (words, limit) = (packing.plane_words(), self.limits.map_or(4 * usual_limit, |limits| limits.generations));
        let admits_short_cycles = self.limits.is_none_or(|limits| LEAP * packing.squares() as u64 <= limits.counters);
        let (mut states, mut planes) = (vec![SlotState::default(); leaper.lanes.slots], vec![0; 3 * words]);
        loop {
            for (slot, state) in states.iter_mut().enumerate().filter(|(_, state)| state.soup.is_none()) {
                (state.soup, state.watch.leaps, state.points) = (numbers.next(), 0, 0);
                (state.has_burst, state.is_bursting) = (false, false);
                if state.soup.is_some() {
                    sower.sow(&mut planes[..2 * words]);
                    state.counters = planes[..words].iter().map(|word| u64::from(word.count_ones())).sum();
                    leaper.slots.write(slot, planes[..2 * words].iter().copied());
                }
            }
            if states.iter().all(|state| state.soup.is_none()) {
                return Ok(());
            }
            progress.check()?;
            leaper.leap();
            for (slot, state) in states.iter_mut().enumerate() {
                let Some(soup) = state.soup else { continue };
                let Summary { has_changed, burst_begins, points } = leaper.summary(slot);
                let verdict = state.watch.after_leap(has_changed, leaper.slots.words(slot, 0..2 * words), limit);
                state.points += points;
                // One branch, which is seldom taken, in place of three that could not be foreseen.
                if burst_begins & (state.watch.leaps == 1) | state.is_bursting {
                    state.follow_bursts(leaper.timelines(slot));
                }
                match verdict {
                    Verdict::Moving => continue,
                    Verdict::Remembered => {
                        state.remembered_points = state.points;
                        continue;
                    }
                    _ => state.soup = None,
                }
                planes.iter_mut().zip(leaper.slots.words(slot, 0..3 * words)).for_each(|(own, word)| *own = word);
                let board = &planes[..2 * words];
                let is_admitted = !has_changed && admits_short_cycles || self.admits(board, progress)?;
                let counted = match verdict {
                    _ if !is_admitted => None,
                    Verdict::ShortCycle => splitter.count(&planes, soup)?,
                    Verdict::LongCycle => splitter.count_whole(board, soup)?,
                    _ => {
                        self.run_plainly(soup, findings, progress)?;
                        continue;
                    }
                };
                let Some(periods) = counted else {
                    findings.undecided += 1;
                    continue;
                };
                let by_generation = (state.watch.leaps - 1) * LEAP;
                self.note_records(Settled { soup, by_generation, points: state.points, periods }, findings, progress)?;
                let endless = Flash { soup, kind: 2, counters: state.counters, burst: None };
                let flash = if has_changed && state.points > state.remembered_points {
                    // One leap does not show the whole of this generator's cycle.
                    let bursts = endless_bursts(self.soups.board, &packing.unpack(board), periods.shape, progress)?;
                    (!bursts.is_empty()).then_some(endless)
                } else if points > 0 {
                    leaper.timelines(slot).iter().any(|timeline| timeline.is_endless()).then_some(endless)
                } else {
                    state.ended_flash(soup, &board[..words])
                };
                if let Some(flash) = flash {
                    findings.details.flashes.count(flash);
                }
            }
        }
    }

    /// Whether the limits, if there are any, let this packed board be counted as it stands.
    #[cold]
    fn admits(&self, packed: &[u64], progress: &Progress) -> Result<bool> {
        let Soups { board, packing, .. } = self.soups;
        self.limits.map_or(Ok(true), |limits| limits.admit(board, &packing.unpack(packed), 0, progress))
    }

    #[inline]
    fn note_records(&self, settled: Settled, findings: &mut Findings, progress: &Progress) -> Result<()> {
        let (Settled { soup, by_generation, points, periods }, records) = (settled, &mut findings.records);
        findings.generations += by_generation;
        Best { value: periods.shape, soup }.challenge(&mut records.period);
        Best { value: periods.colour, soup }.challenge(&mut records.colour_period);

        let might_beat =
            |value, known: [Option<Best>; 2]| known.into_iter().all(|record| Best { value, soup }.beats(record));
        if might_beat(by_generation, [records.lifetime, self.records.lifetime])
            || might_beat(points, [records.score, self.records.score])
        {
            let shape = self.soups.counters(soup).painted(Colour::White);
            if let Some(cycle) =
                cycle::find(self.soups.board, &shape, by_generation + LEAP.max(periods.shape), progress)?
            {
                self.measure_life(soup, cycle, records, progress)?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
