//! Calling the session's thread away from its engine.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::Progress;

/// The engine works in slices. A slice ends early when a request arrives or its time is up; the session
/// then looks around, and carries on from where the engine stands.
#[derive(Clone, Default)]
pub struct Interrupt(Arc<Mutex<Option<(Progress, Instant)>>>);

impl Interrupt {
    /// Call this before looking for requests, so that none slips in between.
    pub fn begin_slice(&self, length: Duration) -> Progress {
        self.slice().insert((Progress::new(), Instant::now() + length)).0.clone()
    }

    pub fn end_slice(&self) {
        if let Some((progress, _)) = self.slice().take() {
            progress.cancel();
        }
    }

    pub fn end_overdue_slice(&self) {
        if let Some((progress, _)) = self.slice().take_if(|(_, end)| *end <= Instant::now()) {
            progress.cancel();
        }
    }

    fn slice(&self) -> MutexGuard<'_, Option<(Progress, Instant)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
