//! A box whose contents are dropped through a pointer.
//!
//! The first wasm file drops screens and their messages, but makes none. With this, the code that
//! drops one loads with the code that made it.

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

    pub fn into_inner(mut self) -> T {
        self.contents.swap_remove(0)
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
