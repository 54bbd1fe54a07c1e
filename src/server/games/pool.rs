//! The threads that computer opponents, hints and reviews share.

use std::sync::Arc;

use crate::{Progress, Result};
use tokio::sync::Semaphore;

use super::refusal::Answer;
use crate::server::api::CancelOnDrop;

const MOST_THREADS: usize = 8;

pub struct Pool {
    threads: Arc<Semaphore>,
    /// One fewer than the threads, so that reviews never hold up every opponent.
    advisers: Semaphore,
}

impl Pool {
    pub fn new() -> Pool {
        let threads = std::thread::available_parallelism().map_or(1, |cores| cores.get() - 1).clamp(2, MOST_THREADS);
        Pool { threads: Arc::new(Semaphore::new(threads)), advisers: Semaphore::new(threads - 1) }
    }

    /// First come, first served. Dropping the future cancels the work.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Progress) -> Result<T> + Send + 'static,
    ) -> Answer<T> {
        let (thread, progress) = (self.threads.clone().acquire_owned().await, Progress::new());
        let _guard = CancelOnDrop(progress.clone());
        Ok(tokio::task::spawn_blocking(move || (work(&progress), thread).0).await??)
    }

    /// For a hint or a review.
    pub async fn advise<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Progress) -> Result<T> + Send + 'static,
    ) -> Answer<T> {
        let _adviser = self.advisers.acquire().await;
        self.run(work).await
    }
}
