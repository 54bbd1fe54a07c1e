//! Answers that one thread works out and all remember.

use std::borrow::Borrow;
use std::hash::Hash;
use std::sync::{Arc, Mutex};

use foldhash::HashMap;

use crate::lock::lock;

/// A map is emptied when it holds so many answers, or so many bytes of keys. That bounds a census's memory.
const MOST_ANSWERS: usize = 1 << 18;
const MOST_KEY_BYTES: usize = 8 << 20;

/// Each clone keeps its own copy of the answers it has needed, so that the usual look-up takes no lock.
#[derive(Clone)]
pub(super) struct Cache<K, V> {
    own: Answers<K, V>,
    shared: Arc<Mutex<Answers<K, V>>>,
}

#[derive(Clone)]
struct Answers<K, V> {
    map: HashMap<K, V>,
    key_bytes: usize,
}

impl<K, V> Default for Cache<K, V> {
    fn default() -> Self {
        let empty = || Answers { map: HashMap::default(), key_bytes: 0 };
        Cache { own: empty(), shared: Arc::new(Mutex::new(empty())) }
    }
}

impl<K: Clone + Eq + Hash + Weight, V: Clone> Cache<K, V> {
    #[inline]
    pub fn get<Q: Eq + Hash + ?Sized>(&self, key: &Q) -> Option<&V>
    where
        K: Borrow<Q>,
    {
        self.own.map.get(key)
    }

    /// Takes over another thread's answer, if there is one.
    pub fn ask_others(&mut self, key: &K) -> bool {
        let answer = lock(&self.shared).map.get(key).cloned();
        answer.map(|answer| self.own.insert(key.clone(), answer)).is_some()
    }

    pub fn keep(&mut self, key: K, answer: V) {
        lock(&self.shared).insert(key.clone(), answer.clone());
        self.own.insert(key, answer);
    }
}

impl<K: Eq + Hash + Weight, V> Answers<K, V> {
    fn insert(&mut self, key: K, answer: V) {
        if self.map.len() == MOST_ANSWERS || self.key_bytes > MOST_KEY_BYTES {
            self.map.clear();
            self.key_bytes = 0;
        }
        self.key_bytes += key.bytes();
        self.map.insert(key, answer);
    }
}

/// A key's size. A large cluster has a large answer too.
pub(super) trait Weight {
    fn bytes(&self) -> usize {
        size_of_val(self)
    }
}

impl Weight for Box<[u64]> {
    fn bytes(&self) -> usize {
        size_of_val(&self[..])
    }
}
