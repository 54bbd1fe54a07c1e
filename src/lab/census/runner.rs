//! Sharing the soups among threads.
//!
//! Workers take blocks from one queue and hand in what they found together with the numbers of the soups
//! that gave it. Only the calling thread changes the census, a whole delivery at a time, so it is always
//! fit to be saved.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::Census;
use super::cache::locked;
use super::findings::Findings;
use super::worker::Worker;
use crate::{Progress, Result};

const BETWEEN_UPDATES: Duration = Duration::from_millis(500);
const BETWEEN_DELIVERIES: Duration = Duration::from_millis(200);
/// A worker's blocks start at this many soups, and double while each takes less than [`QUICK_BLOCK`]. So a small
/// census is shared among threads, and a slow machine loses little when it is stopped.
const FIRST_BLOCK: u64 = 256;
const QUICK_BLOCK: Duration = Duration::from_millis(500);
/// How soon a cancellation reaches the workers.
const POLL: Duration = Duration::from_millis(20);
/// Lets a worker go on for some seconds while a checkpoint is written.
const DELIVERIES_IN_HAND: usize = 16;
const MOST_THREADS: usize = 1024;

#[derive(Default)]
struct Delivery {
    findings: Findings,
    blocks: Vec<Range<u64>>,
}

/// The soups that no worker has taken, the lowest last.
struct Queue(Mutex<Vec<Range<u64>>>);

impl Queue {
    fn take(&self, most: u64) -> Option<Range<u64>> {
        let mut waiting = locked(&self.0);
        let Range { start, end } = waiting.pop()?;
        let cut = end.min(start.saturating_add(most));
        waiting.extend((cut < end).then_some(cut..end));
        Some(start..cut)
    }
}

impl Census {
    /// Runs the soups of its shard that are not yet done, on one thread for each core unless told otherwise.
    ///
    /// `on_update` is called on this thread about twice a second, and its error ends the run. After any error,
    /// cancellation included, the census holds exactly the soups it counts as done, and can be saved or run again.
    pub fn run(
        &mut self,
        threads: Option<NonZeroUsize>,
        progress: &Progress,
        on_update: impl FnMut(&Census) -> Result<()>,
    ) -> Result<()> {
        progress.check()?;
        let mut waiting: Vec<_> = self.done.gaps(self.range()).collect();
        waiting.reverse();
        let threads = threads.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
        let threads = (threads.min(MOST_THREADS) as u64).min(self.soups_left()) as usize;
        // The workers have a handle of their own, so that an error can stop them without cancelling the caller's.
        let (queue, workers) = (&Queue(Mutex::new(waiting)), &Progress::new());
        let worker = &Worker::new(&self.settings.sower());
        thread::scope(|scope| {
            let (sender, deliveries) = mpsc::sync_channel(threads * DELIVERIES_IN_HAND);
            let started = std::iter::repeat_n(sender, threads).try_for_each(|sender| {
                thread::Builder::new()
                    .spawn_scoped(scope, move || work(worker.clone(), queue, workers, &sender))
                    .map(drop)
            });
            let outcome =
                started.map_err(Into::into).and_then(|()| self.gather(deliveries, workers, progress, on_update));
            workers.cancel();
            outcome
        })
    }

    fn gather(
        &mut self,
        deliveries: Receiver<Result<Delivery>>,
        workers: &Progress,
        progress: &Progress,
        mut on_update: impl FnMut(&Census) -> Result<()>,
    ) -> Result<()> {
        let (mut outcome, mut updated) = (Ok(()), Instant::now());
        loop {
            let (done, left) = (self.soups_done(), self.soups_left());
            progress.report(if left == 0 { 1.0 } else { done as f64 / (done + left) as f64 });
            match deliveries.recv_timeout(POLL) {
                Ok(Ok(Delivery { findings, blocks })) => {
                    self.findings.add(findings);
                    blocks.into_iter().for_each(|block| self.done.insert(block));
                }
                Ok(Err(error)) => outcome = outcome.and(Err(error)),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return outcome,
            }
            if outcome.is_err() || progress.is_cancelled() {
                workers.cancel();
            } else if updated.elapsed() >= BETWEEN_UPDATES {
                on_update(self)?;
                updated = Instant::now();
            }
        }
    }
}

/// Delivers in the order of running, because a block may leave out a record that an earlier one beats.
fn work(mut worker: Worker, queue: &Queue, progress: &Progress, sender: &SyncSender<Result<Delivery>>) {
    let (mut delivery, mut delivered) = (Delivery::default(), Instant::now());
    let mut run_all = || {
        let mut size = FIRST_BLOCK.min(worker.block_size());
        while let Some(block) = queue.take(size) {
            progress.check()?;
            let began = Instant::now();
            delivery.findings.add(worker.run(block.clone(), progress)?);
            delivery.blocks.push(block);
            if began.elapsed() < QUICK_BLOCK {
                size = worker.block_size().min(2 * size);
            }
            if delivered.elapsed() >= BETWEEN_DELIVERIES {
                // If nobody listens any more, the work has been cancelled too.
                _ = sender.send(Ok(std::mem::take(&mut delivery)));
                delivered = Instant::now();
            }
        }
        Ok(())
    };
    let outcome = run_all();
    _ = sender.send(Ok(delivery));
    if let Err(error) = outcome {
        _ = sender.send(Err(error));
    }
}
