//! Watching and stopping long work.

use std::fmt;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use web_time::Instant;

use crate::{Error, ErrorKind, Result, message};

/// A handle on long work. Its clones share one state, so keep one and lend the other.
///
/// A handle made from another, by [`part`](Self::part), [`with_deadline`](Self::with_deadline) or
/// [`with_poll`](Self::with_poll), stops whenever that one does, but stopping it leaves that one running.
///
/// ```
/// use std::time::Duration;
///
/// let whole = lifeplus::Progress::new();
/// let hurried = whole.with_deadline(Duration::ZERO);
/// assert!(hurried.is_cancelled() && !whole.is_cancelled());
/// ```
#[derive(Default)]
pub struct Progress {
    state: Arc<State>,
    cancels_on_drop: bool,
}

#[derive(Default)]
struct State {
    cancelled: AtomicBool,
    fraction_bits: AtomicU64,
    parent: Option<Progress>,
    /// The stretch of the parent's work that this one stands for. Without one, reports go no further.
    stretch: Option<Range<f64>>,
    deadline: Option<Instant>,
    poll: Option<Mutex<Poll>>,
}

struct Poll {
    callback: Box<dyn FnMut(&Progress) + Send>,
    interval: Duration,
    called: Instant,
}

impl Progress {
    /// A handle on work that has not begun.
    pub fn new() -> Progress {
        Progress::default()
    }

    /// A handle on one stretch of the work: as it goes from 0 to 1, this one goes through `stretch`.
    pub fn part(&self, stretch: Range<f64>) -> Progress {
        self.child(State { stretch: Some(stretch), ..State::default() })
    }

    /// Handles on so many equal stretches of the work, in order.
    pub(crate) fn equal_parts(&self, count: usize) -> impl Iterator<Item = Progress> {
        (0..count).map(move |index| self.part(index as f64 / count as f64..(index + 1) as f64 / count as f64))
    }

    /// A handle on the same work that is cancelled once so much time has passed from now.
    pub fn with_deadline(&self, time: Duration) -> Progress {
        self.child(State { stretch: Some(0.0..1.0), deadline: Instant::now().checked_add(time), ..State::default() })
    }

    /// A handle on the same work that calls `callback` from within the work, at most once an `interval`, so that
    /// no other thread is needed to watch it. The callback is given the new handle, to read or to cancel.
    /// It runs on any of the work's threads, but never on two at once.
    pub fn with_poll(&self, interval: Duration, callback: impl FnMut(&Progress) + Send + 'static) -> Progress {
        let poll = Poll { callback: Box::new(callback), interval, called: Instant::now() };
        self.child(State { stretch: Some(0.0..1.0), poll: Some(Mutex::new(poll)), ..State::default() })
    }

    /// A handle for a small part of the work, whose reports go nowhere.
    pub(crate) fn quiet(&self) -> Progress {
        self.child(State::default())
    }

    /// A handle on work that is wanted only while this very value is kept: dropping it cancels its clones.
    pub(crate) fn while_kept(&self) -> Progress {
        let mut handle = self.part(0.0..1.0);
        handle.cancels_on_drop = true;
        handle
    }

    fn child(&self, state: State) -> Progress {
        Progress { state: Arc::new(State { parent: Some(self.clone()), ..state }), cancels_on_drop: false }
    }

    /// Asks the work to stop. It soon returns an error of kind [`ErrorKind::Cancelled`].
    pub fn cancel(&self) {
        self.state.cancelled.store(true, Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called, or the deadline has passed.
    /// With a deadline or a poll it reads the clock, so a tight loop should ask only now and then.
    pub fn is_cancelled(&self) -> bool {
        let State { cancelled, parent, deadline, poll, .. } = &*self.state;
        // The lock is taken while the callback runs, so it may itself ask this question.
        if let Some(Ok(mut poll)) = poll.as_ref().map(Mutex::try_lock)
            && poll.called.elapsed() >= poll.interval
        {
            (poll.callback)(self);
            poll.called = Instant::now();
        }
        cancelled.load(Relaxed)
            || deadline.is_some_and(|deadline| Instant::now() >= deadline)
            || parent.as_ref().is_some_and(Progress::is_cancelled)
    }

    /// How much of the work is done, from 0 to 1.
    pub fn fraction(&self) -> f64 {
        f64::from_bits(self.state.fraction_bits.load(Relaxed))
    }

    pub(crate) fn report(&self, fraction: f64) {
        let fraction = fraction.clamp(0.0, 1.0);
        self.state.fraction_bits.store(fraction.to_bits(), Relaxed);
        if let (Some(parent), Some(stretch)) = (&self.state.parent, &self.state.stretch) {
            parent.report(stretch.start + fraction * (stretch.end - stretch.start));
        }
    }

    /// An error of kind [`ErrorKind::Cancelled`] if the work has been asked to stop.
    pub fn check(&self) -> Result<()> {
        match self.is_cancelled() {
            true => Err(Error::new(ErrorKind::Cancelled, message!("cancelled"))),
            false => Ok(()),
        }
    }
}

impl Clone for Progress {
    fn clone(&self) -> Progress {
        Progress { state: self.state.clone(), cancels_on_drop: false }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.cancels_on_drop {
            self.cancel();
        }
    }
}

impl fmt::Debug for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Progress");
        fields.field("cancelled", &self.state.cancelled).field("fraction", &self.fraction()).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parts_report_to_the_whole_and_stop_with_it() {
        let whole = Progress::new();
        let quarter = whole.part(0.5..1.0).part(0.5..1.0);
        quarter.report(0.5);
        whole.quiet().report(0.0);
        assert_eq!((quarter.fraction(), whole.fraction()), (0.5, 0.875));
        whole.part(0.0..1.0).cancel();
        assert!(!quarter.is_cancelled());
        whole.cancel();
        assert!(quarter.is_cancelled());
    }

    #[test]
    fn a_deadline_stops_only_its_own_handle() {
        let whole = Progress::new();
        assert_eq!(whole.with_deadline(Duration::ZERO).check().unwrap_err().kind(), ErrorKind::Cancelled);
        assert!(!whole.with_deadline(Duration::MAX).is_cancelled());
    }

    #[test]
    fn a_poll_is_called_from_within_the_work_and_can_stop_it() {
        let stop_at_half = |progress: &Progress| {
            if !progress.is_cancelled() && progress.fraction() >= 0.5 {
                progress.cancel();
            }
        };
        let work = Progress::new().with_poll(Duration::ZERO, stop_at_half).part(0.0..1.0);
        let steps = (0..8).inspect(|&step| work.report(f64::from(step) / 8.0)).take_while(|_| !work.is_cancelled());
        assert_eq!(steps.count(), 4);
    }

    #[test]
    fn only_the_kept_handle_cancels_by_being_dropped() {
        let kept = Progress::new().while_kept();
        let lent = kept.clone();
        drop(kept.clone());
        assert!(!lent.is_cancelled());
        drop(kept);
        assert!(lent.is_cancelled());
    }
}
