//! Tidying that must happen even when the program ends at once, with nothing dropped.

use std::sync::{Arc, Mutex, Weak};

use crate::lock::lock;

type Tidy = dyn Fn() + Send + Sync;

static PENDING: Mutex<Vec<Weak<Tidy>>> = Mutex::new(Vec::new());

/// Counts for as long as it is kept.
#[must_use]
pub struct LastWords(#[expect(dead_code, reason = "it keeps the weak reference alive")] Arc<Tidy>);

pub fn register(tidy: impl Fn() + Send + Sync + 'static) -> LastWords {
    let (tidy, mut pending): (Arc<Tidy>, _) = (Arc::new(tidy), lock(&PENDING));
    pending.retain(|earlier| earlier.strong_count() > 0);
    pending.push(Arc::downgrade(&tidy));
    LastWords(tidy)
}

/// Does all the tidying that is pending. The caller then ends the program.
pub fn tidy_up() {
    lock(&PENDING).iter().filter_map(Weak::upgrade).for_each(|tidy| tidy());
}
