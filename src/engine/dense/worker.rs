//! A thread that takes a slab through one pass and hands it back.
//!
//! A pass lasts about a millisecond. A pool's threads would sleep between passes, and waking them
//! cost a third of the gain from a second core, so these threads stay awake while passes keep coming.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::time::{Duration, Instant};

use super::layout::Layout;
use super::slab::Slab;
use crate::Result;
use crate::engine::stepper::Tally;

/// How long a thread waits awake before it sleeps.
const PATIENCE: Duration = Duration::from_millis(2);

/// The thread ends when this is dropped.
pub(super) struct Worker {
    jobs: Sender<(Slab, isize)>,
    results: Receiver<(Slab, Tally)>,
}

impl Worker {
    pub fn new(layout: Arc<Layout>) -> Result<Worker> {
        let ((jobs, inbox), (outbox, results)) = (channel::<(Slab, isize)>(), channel());
        std::thread::Builder::new().name("dense".into()).spawn(move || {
            while let Some((mut slab, generations)) = receive(&inbox) {
                let tally = slab.pass(&layout, generations);
                _ = outbox.send((slab, tally));
            }
        })?;
        Ok(Worker { jobs, results })
    }

    pub fn begin(&self, slab: Slab, generations: isize) {
        _ = self.jobs.send((slab, generations));
    }

    pub fn finish(&self) -> (Slab, Tally) {
        receive(&self.results).expect("a worker lives as long as its channel")
    }
}

fn receive<T>(channel: &Receiver<T>) -> Option<T> {
    let start = Instant::now();
    loop {
        match channel.try_recv() {
            Err(TryRecvError::Empty) if start.elapsed() < PATIENCE => std::thread::yield_now(),
            Err(_) => return channel.recv().ok(),
            Ok(value) => return Some(value),
        }
    }
}
