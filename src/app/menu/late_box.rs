//! A box whose contents are dropped through a pointer.
//!
//! The first wasm file closes screens but opens none. With this, the code that drops a screen's
//! state loads with the code that made it.

use std::mem::{ManuallyDrop, take};
use std::ops::{Deref, DerefMut};

pub struct LateBox<T> {
    /// Exactly one. A `Vec` can be taken out without `unsafe`.
    contents: ManuallyDrop<Vec<T>>,
    drop: fn(Vec<T>),
}

impl<T> LateBox<T> {
    pub fn new(contents: T) -> Self {
        Self { contents: ManuallyDrop::new(vec![contents]), drop }
    }
}

impl<T> Deref for LateBox<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.contents[0]
    }
}

impl<T> DerefMut for LateBox<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.contents[0]
    }
}

impl<T> Drop for LateBox<T> {
    fn drop(&mut self) {
        (self.drop)(take(&mut self.contents));
    }
}
