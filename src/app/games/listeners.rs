//! The sessions that wait for something to change.

use std::sync::{Arc, Mutex, Weak};

use crate::app::context::Wake;
use crate::lock::lock;

/// A session is forgotten when its [`Wake`] is dropped.
#[derive(Default)]
pub struct Listeners(Mutex<Vec<Weak<dyn Fn() + Send + Sync>>>);

impl Listeners {
    pub fn add(&self, wake: &Wake) {
        let mut listeners = lock(&self.0);
        listeners.retain(|listener| listener.strong_count() > 0);
        listeners.push(Arc::downgrade(wake));
    }

    pub fn wake(&self) {
        let listeners: Vec<Wake> = lock(&self.0).iter().filter_map(Weak::upgrade).collect();
        listeners.iter().for_each(|wake| wake());
    }

    pub fn is_empty(&self) -> bool {
        lock(&self.0).iter().all(|listener| listener.strong_count() == 0)
    }
}
