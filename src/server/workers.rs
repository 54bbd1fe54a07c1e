//! The threads that run the application's jobs, and the clock by which its sessions wait.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use tokio::runtime::{Builder, Runtime};
use tokio::sync::{Notify, Semaphore};
use tokio::time::{Instant, timeout_at};

use crate::app::{Caller, Clock, Job, Lane, Next};
use crate::text::Language;
use crate::{Progress, with_thread_limit};

/// As much as a main thread has on Linux, where the command line runs the same engines.
const STACK_BYTES: usize = 8 << 20;
const MOST_OPPONENTS: usize = 8;
/// A little more than the lanes add up to.
const MOST_WORKERS: usize = 120;

pub fn runtime() -> std::io::Result<Runtime> {
    // By default glibc keeps eight heaps a core. Jobs move among threads, so each heap would hold on to freed
    // memory that the budget knows nothing of.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: the call takes no pointers, and only changes a setting of the allocator.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, crate::threads::cores().get().max(2) as libc::c_int);
    }
    Builder::new_multi_thread().enable_all().thread_stack_size(STACK_BYTES).max_blocking_threads(MOST_WORKERS).build()
}

#[derive(Clone, Copy)]
pub struct SystemClock(Instant);

impl SystemClock {
    pub fn start() -> SystemClock {
        SystemClock(Instant::now())
    }
}

impl Clock for SystemClock {
    fn now(&self) -> Duration {
        self.0.elapsed()
    }
}

/// A caller, and the alarm that rings when the application wakes it.
pub fn caller(language: Language) -> (Caller, Arc<Notify>) {
    let alarm = Arc::new(Notify::new());
    let bell = alarm.clone();
    (Caller { language, progress: Progress::new(), wake: Arc::new(move || bell.notify_one()) }, alarm)
}

/// Each lane runs so many jobs at once, first come, first served. A session that is waiting holds no thread.
pub struct Workers {
    clock: SystemClock,
    /// The most that one job may use.
    threads: NonZeroUsize,
    storage: Arc<Semaphore>,
    short: Arc<Semaphore>,
    slices: Arc<Semaphore>,
    studies: Arc<Semaphore>,
    opponents: Arc<Semaphore>,
    advisers: Arc<Semaphore>,
}

impl Workers {
    pub fn new(clock: SystemClock, threads: NonZeroUsize) -> Workers {
        let lane = |width| Arc::new(Semaphore::new(width));
        let opponents = (threads.get() - 1).clamp(2, MOST_OPPONENTS);
        Workers {
            clock,
            threads,
            // A whole class's moves can share one flush to disk.
            storage: lane(48),
            short: lane(8),
            slices: lane(24),
            studies: lane(16),
            opponents: lane(opponents),
            advisers: lane(opponents - 1),
        }
    }

    /// Returns when the job has ended, by a panic too. Dropped before the job's turn has come, it drops the job.
    pub fn run(&self, job: Job) -> impl Future<Output = ()> + use<> {
        let lane = match job.lane {
            Lane::Storage => &self.storage,
            Lane::Short => &self.short,
            Lane::Slice => &self.slices,
            Lane::Study => &self.studies,
            Lane::Opponent => &self.opponents,
            Lane::Advice => &self.advisers,
        };
        let (turn, threads) = (lane.clone().acquire_owned(), self.threads);
        async move {
            let turn = turn.await;
            _ = tokio::task::spawn_blocking(move || {
                let _turn = turn;
                with_thread_limit(threads, || job.run());
            })
            .await;
        }
    }

    /// Does what a session asks, if that needs no page: starts its job, or waits until it should be asked again.
    pub async fn attend(&self, next: Next, alarm: &Arc<Notify>) {
        match next {
            Next::Run(job) => {
                let (running, alarm) = (self.run(job), alarm.clone());
                tokio::spawn(async move {
                    running.await;
                    alarm.notify_one();
                });
            }
            Next::Wait(Some(time)) => _ = timeout_at(self.clock.0 + time, alarm.notified()).await,
            Next::Wait(None) => alarm.notified().await,
            Next::Send(_) | Next::Close => {}
        }
    }
}
