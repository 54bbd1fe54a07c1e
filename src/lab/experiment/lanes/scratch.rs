//! Working memory that lasts from one leap to the next.
//!
//! A leap on a large board needs megabytes, which the allocator would hand back to the system each time. Their type
//! is known only inside a kernel, so they are kept without one.

use std::any::Any;
use std::cell::RefCell;
use std::ops::{Deref, DerefMut};

#[derive(Default)]
pub(crate) struct Scratch(RefCell<Vec<Box<dyn Any>>>);

/// A slice that goes back to its [`Scratch`] when it is dropped.
pub(crate) struct Lent<'a, T: 'static> {
    items: Vec<T>,
    owner: &'a Scratch,
}

impl Scratch {
    /// So many copies of a value.
    pub fn lend<T: Copy>(&self, length: usize, value: T) -> Lent<'_, T> {
        let mut spare = self.0.borrow_mut();
        let found = spare.iter().position(|items| items.is::<Vec<T>>());
        let mut items: Vec<T> =
            found.and_then(|at| spare.swap_remove(at).downcast().ok()).map_or(Vec::new(), |items| *items);
        items.clear();
        items.resize(length, value);
        Lent { items, owner: self }
    }
}

impl<T> Drop for Lent<'_, T> {
    fn drop(&mut self) {
        self.owner.0.borrow_mut().push(Box::new(std::mem::take(&mut self.items)));
    }
}

impl<T> Deref for Lent<'_, T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<T> DerefMut for Lent<'_, T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items
    }
}
