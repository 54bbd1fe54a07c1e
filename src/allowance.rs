//! The memory that one piece of work may take, and whether it is still wanted.

use std::cell::{Cell, RefCell};

use crate::quota::{Lease, Quota};
use crate::{Error, Progress, Result};

/// Asking a [`Progress`] may read the clock, so a tight loop asks only once in so many steps.
const STEPS_PER_CHECK: u32 = 1 << 12;
/// A list this long grows by an eighth: doubling it could run out of memory before the stated limits are reached.
const LONG_LIST: usize = 1 << 22;

/// What is taken is kept until this is dropped, so the lease is the sum of the work's phases.
/// The default has no limit and is never stopped.
#[derive(Default)]
pub struct Allowance {
    lease: Option<RefCell<Lease>>,
    progress: Option<Progress>,
    steps: Cell<u32>,
    failure: Cell<Option<Error>>,
}

/// A size from a file may be too large for a 32-bit machine to count. It must stay too large, and not wrap round.
pub fn saturated(size: u64) -> usize {
    usize::try_from(size).unwrap_or(usize::MAX)
}

impl Allowance {
    pub fn new(memory: &Quota, progress: &Progress) -> Allowance {
        Allowance { lease: Some(memory.empty_lease().into()), progress: Some(progress.clone()), ..Allowance::default() }
    }

    /// Call this before allocating so many bytes.
    pub fn take(&self, bytes: usize) -> Result<()> {
        let total = self.taken().saturating_add(bytes as u64);
        self.noted(self.lease.as_ref().map_or(Ok(()), |lease| lease.borrow_mut().resize(total)))
    }

    pub fn taken(&self) -> u64 {
        self.lease.as_ref().map_or(0, |lease| lease.borrow().amount())
    }

    /// Makes room for `more` items, so that running out of memory is an error and not an abort.
    #[inline]
    pub fn make_room<T>(&self, list: &mut Vec<T>, more: usize) -> Result<()> {
        if list.capacity() - list.len() >= more { Ok(()) } else { self.grow(list, more) }
    }

    #[cold]
    fn grow<T>(&self, list: &mut Vec<T>, more: usize) -> Result<()> {
        let more = more.max(if list.len() < LONG_LIST { list.capacity() } else { list.len() / 8 });
        self.take((more - (list.capacity() - list.len())).saturating_mul(size_of::<T>()))?;
        Ok(list.try_reserve_exact(more)?)
    }

    pub fn push<T>(&self, list: &mut Vec<T>, item: T) -> Result<()> {
        self.make_room(list, 1).map(|()| list.push(item))
    }

    /// Fails if the work has been stopped.
    pub fn check(&self) -> Result<()> {
        self.noted(self.progress.as_ref().map_or(Ok(()), Progress::check))
    }

    /// The refusal or the stop that ended the work, without whatever was added to it on its way up.
    pub fn failure(&self) -> Option<Error> {
        self.failure.take()
    }

    fn noted(&self, outcome: Result<()>) -> Result<()> {
        outcome.inspect_err(|error| self.failure.set(Some(error.clone())))
    }

    /// As [`check`](Self::check), but cheap enough for every step of a loop.
    #[inline]
    pub fn step(&self) -> Result<()> {
        let steps = self.steps.replace(self.steps.get().wrapping_add(1));
        if steps.is_multiple_of(STEPS_PER_CHECK) { self.check() } else { Ok(()) }
    }
}
