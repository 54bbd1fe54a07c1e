//! Watching and stopping long work from another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use crate::{Error, ErrorKind, Result, message};

/// A handle on long work. Its clones share one state, so keep one and lend the other.
#[derive(Clone, Debug, Default)]
pub struct Progress {
    cancelled: Arc<AtomicBool>,
    fraction_bits: Arc<AtomicU64>,
}

impl Progress {
    /// A handle on work that has not begun.
    pub fn new() -> Progress {
        Progress::default()
    }

    /// Asks the work to stop. It soon returns an error of kind [`ErrorKind::Cancelled`].
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called.
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    /// How much of the work is done, from 0 to 1.
    pub fn fraction(&self) -> f64 {
        f64::from_bits(self.fraction_bits.load(Relaxed))
    }

    /// A handle for a small part of the work: it is cancelled with this one, but its reports go nowhere.
    pub(crate) fn quiet(&self) -> Progress {
        Progress { cancelled: self.cancelled.clone(), fraction_bits: Arc::default() }
    }

    pub(crate) fn report(&self, fraction: f64) {
        self.fraction_bits.store(fraction.clamp(0.0, 1.0).to_bits(), Relaxed);
    }

    /// An error of kind [`ErrorKind::Cancelled`] if the work has been asked to stop.
    pub fn check(&self) -> Result<()> {
        match self.is_cancelled() {
            true => Err(Error::new(ErrorKind::Cancelled, message!("cancelled"))),
            false => Ok(()),
        }
    }
}
