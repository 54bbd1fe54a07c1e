//! Running a sweep.

use std::collections::BTreeMap;
use std::io::Write;
use std::num::NonZeroUsize;
use std::ops::Range;

use super::player::{Player, Starts};
use super::{RowFormat, Settings, Sweep, Tally};
use crate::lab::experiment::{self, News, Runner, Soups, Sower};
use crate::rules::Board;
use crate::{Progress, Result};

/// A block's rows wait in memory until they are written.
const LARGEST_BLOCK_WITH_ROWS: u64 = 1 << 14;

impl Sweep {
    /// Runs the soups of its shard that are not yet done, point after point, on one thread for each core unless told
    /// otherwise. The calling thread is one of them.
    ///
    /// `on_update` is called on this thread about twice a second, and its error ends the run. After any error,
    /// cancellation included, the sweep holds exactly the soups it counts as done, and can be saved or run again.
    pub fn run(
        &mut self,
        threads: Option<NonZeroUsize>,
        progress: &Progress,
        on_update: impl FnMut(&Sweep) -> Result<()>,
    ) -> Result<()> {
        self.run_writing(None, threads, progress, on_update)
    }

    /// As [`run`](Self::run). If rows are wanted they are written in order, and a soup is done only once its row is.
    pub(crate) fn run_writing(
        &mut self,
        rows: Option<(&RowFormat, &mut dyn Write)>,
        threads: Option<NonZeroUsize>,
        progress: &Progress,
        on_update: impl FnMut(&Sweep) -> Result<()>,
    ) -> Result<()> {
        let (done, left) = (self.coverage.soups_done() as f64, self.coverage.soups_left() as f64);
        self.run_soups(
            self.coverage.left(),
            rows,
            threads,
            &progress.part(done / (done + left).max(1.0)..1.0),
            on_update,
        )?;
        progress.report(1.0);
        Ok(())
    }

    pub(super) fn run_soups(
        &mut self,
        soups: Vec<Range<u64>>,
        rows: Option<(&RowFormat, &mut dyn Write)>,
        threads: Option<NonZeroUsize>,
        progress: &Progress,
        mut on_update: impl FnMut(&Sweep) -> Result<()>,
    ) -> Result<()> {
        let (format, out) = rows.unzip();
        let mut writer =
            out.map(|out| InOrder { out, unwritten: soups.iter().rev().cloned().collect(), early: BTreeMap::new() });
        let mut runner = Runner::new(Worker { settings: self.settings.clone(), rows: format });
        runner.run(soups, threads, progress, |news| {
            match (news, &mut writer) {
                (News::Update, _) => on_update(self)?,
                (News::Block(block, found), None) => self.take_in(block, &found.tally),
                (News::Block(block, found), Some(writer)) => {
                    writer.early.insert(block.start, (block, found));
                    while let Some((block, tally)) = writer.write_next()? {
                        self.take_in(block, &tally);
                    }
                }
            }
            Ok(())
        })
    }

    fn take_in(&mut self, block: Range<u64>, tally: &Tally) {
        self.tallies[(block.start / self.settings.soups()) as usize].add(tally);
        self.coverage.done.insert(block);
    }
}

/// Holds back each block until the rows before it have been written.
struct InOrder<'a> {
    out: &'a mut dyn Write,
    /// The first last.
    unwritten: Vec<Range<u64>>,
    /// By their first soups.
    early: BTreeMap<u64, (Range<u64>, Found)>,
}

impl InOrder<'_> {
    /// Writes the next block, if it has come.
    fn write_next(&mut self) -> Result<Option<(Range<u64>, Tally)>> {
        let Some(next) = self.unwritten.last_mut() else { return Ok(None) };
        let Some((block, found)) = self.early.remove(&next.start) else { return Ok(None) };
        self.out.write_all(found.rows.as_bytes()).and_then(|()| self.out.flush())?;
        next.start = block.end;
        self.unwritten.pop_if(|next| next.is_empty());
        Ok(Some((block, found.tally)))
    }
}

#[derive(Clone)]
struct Worker<'a> {
    settings: Settings,
    rows: Option<&'a RowFormat>,
}

struct Found {
    tally: Tally,
    rows: String,
}

impl experiment::Worker for Worker<'_> {
    type Found = Found;

    fn board_of(&self, soup: u64) -> Board {
        self.settings.point_of(soup).board()
    }

    fn run(&mut self, block: Range<u64>, progress: &Progress) -> Result<Found> {
        let (point, seed) = (self.settings.point_of(block.start), self.settings.seed());
        let (first, count) = (block.start % self.settings.soups(), (block.end - block.start) as usize);
        let (player, starts) = (Player::new(point.board(), count), &mut Sown::new(point.sowing(seed), first));
        let (mut tally, mut outcomes) = (Tally::default(), vec![None; self.rows.map_or(0, |_| count)]);
        player.play(count, starts, progress, &mut |index, outcome| {
            tally.count(outcome);
            if let Some(kept) = outcomes.get_mut(index) {
                *kept = outcome;
            }
        })?;
        if let Some(last) = self.settings.series() {
            tally.series = player.follow(count, starts, last, progress)?;
        }
        let rows = self.rows.map(|format| format.lines(point, seed, first, &outcomes)).transpose()?;
        Ok(Found { tally, rows: rows.unwrap_or_default() })
    }

    fn largest_block(&self) -> Option<u64> {
        self.rows.map(|_| LARGEST_BLOCK_WITH_ROWS)
    }

    fn bytes(found: &Found) -> usize {
        found.rows.len() + size_of_val(&found.tally.series[..])
    }
}

/// The soups from one on.
pub(super) struct Sown {
    soups: Soups,
    first: u64,
    sower: Sower,
    /// The index of the soup that the sower has come to.
    next: usize,
}

impl Sown {
    pub fn new(soups: Soups, first: u64) -> Sown {
        Sown { sower: soups.from(first), soups, first, next: 0 }
    }
}

impl Starts for Sown {
    #[inline]
    fn write(&mut self, index: usize, packed: &mut [u64]) {
        if index != self.next {
            self.sower = self.soups.from(self.first + index as u64);
        }
        self.sower.sow(packed);
        self.next = index + 1;
    }
}
