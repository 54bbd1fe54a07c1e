//! A limited amount that many users share: bytes of memory, or seats.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::text::Message;
use crate::{Error, Result, message};

/// Its clones are the same quota.
#[derive(Clone, Debug)]
pub struct Quota(Arc<Ledger>);

#[derive(Debug)]
struct Ledger {
    limit: u64,
    taken: AtomicU64,
    refusal: Message,
    leaves_room: bool,
    /// The quota that this one is a part of.
    whole: Option<Quota>,
}

/// A part of a quota, which goes back when this is dropped.
#[derive(Debug)]
#[must_use]
pub struct Lease {
    quota: Quota,
    amount: u64,
    /// The same amount of the quota that this one is a part of.
    of_whole: Option<Box<Lease>>,
}

impl Ledger {
    fn new(limit: u64, refusal: Message) -> Ledger {
        Ledger { limit, taken: AtomicU64::new(0), refusal, leaves_room: false, whole: None }
    }
}

impl Quota {
    /// Whoever asks for more than is left gets `refusal`, as an error of kind [`Limit`](crate::ErrorKind::Limit).
    pub fn new(limit: u64, refusal: Message) -> Quota {
        Quota(Arc::new(Ledger::new(limit, refusal)))
    }

    /// A quota that large leases cannot use up: a lease grows only if a quarter of its size is then still left.
    pub fn leaving_room(limit: u64, refusal: Message) -> Quota {
        Quota(Arc::new(Ledger { leaves_room: true, ..Ledger::new(limit, refusal) }))
    }

    /// A further limit on some of this quota's users. Their leases count against both.
    pub fn part(&self, limit: u64, refusal: Message) -> Quota {
        Quota(Arc::new(Ledger { whole: Some(self.clone()), ..Ledger::new(limit, refusal) }))
    }

    /// For work that shares its memory with nobody.
    pub fn unlimited() -> Quota {
        Quota::new(u64::MAX, message!("out-of-memory"))
    }

    /// A lease of nothing, to be resized.
    pub fn empty_lease(&self) -> Lease {
        let of_whole = self.0.whole.as_ref().map(|whole| Box::new(whole.empty_lease()));
        Lease { quota: self.clone(), amount: 0, of_whole }
    }

    pub fn lease(&self, amount: u64) -> Result<Lease> {
        let mut lease = self.empty_lease();
        lease.resize(amount).map(|()| lease)
    }

    pub fn taken(&self) -> u64 {
        self.0.taken.load(Relaxed)
    }

    pub fn left(&self) -> u64 {
        self.0.limit - self.taken()
    }

    pub fn refusal(&self) -> Error {
        Error::limit(self.0.refusal.clone())
    }
}

impl Lease {
    pub fn amount(&self) -> u64 {
        self.amount
    }

    /// Call this before allocating. If it fails, the lease stays as it was.
    pub fn resize(&mut self, amount: u64) -> Result<()> {
        let Ledger { limit, taken, leaves_room, .. } = &*self.quota.0;
        let limit = limit.saturating_sub(if *leaves_room && amount > self.amount { amount / 4 } else { 0 });
        let resized = |total: u64| (total - self.amount).checked_add(amount).filter(|total| *total <= limit);
        taken.fetch_update(Relaxed, Relaxed, resized).map_err(|_| self.quota.refusal())?;
        let before = std::mem::replace(&mut self.amount, amount);
        let outcome = self.of_whole.as_mut().map_or(Ok(()), |whole| whole.resize(amount));
        if outcome.is_err() {
            self.resize(before)?;
        }
        outcome
    }

    /// As [`resize`](Self::resize), but it never shrinks.
    pub fn grow_to(&mut self, amount: u64) -> Result<()> {
        self.resize(amount.max(self.amount))
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.quota.0.taken.fetch_sub(self.amount, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn leases_never_add_up_to_more_than_the_limit() {
        let quota = Quota::new(10, message!("out-of-memory"));
        let (mut first, second) = (quota.lease(4).unwrap(), quota.lease(5).unwrap());
        assert_eq!(first.resize(6), Err(quota.refusal()));
        assert!(quota.lease(u64::MAX).is_err());
        assert_eq!((first.amount(), quota.left()), (4, 1));
        drop(second);
        first.resize(10).unwrap();
        drop(first);
        assert_eq!(quota.taken(), 0);
    }

    #[test]
    fn a_part_is_bound_by_its_own_limit_and_by_the_whole() {
        let whole = Quota::new(10, message!("out-of-memory"));
        let part = whole.part(6, message!("cancelled"));
        let (mut inside, outside) = (part.lease(4).unwrap(), whole.lease(5).unwrap());
        assert_eq!([inside.resize(7), inside.resize(6)], [Err(part.refusal()), Err(whole.refusal())]);
        assert_eq!((part.taken(), whole.taken()), (4, 9));
        drop((inside, outside));
        assert_eq!(whole.taken(), 0);
    }

    #[test]
    fn large_leases_leave_room_for_small_ones() {
        let quota = Quota::leaving_room(300, message!("out-of-memory"));
        let large: Vec<_> = std::iter::from_fn(|| quota.lease(100).ok()).collect();
        assert_eq!(large.len(), 2);
        assert!(quota.lease(80).is_ok());
    }
}
