//! A program written against the whole public interface of release 0.1.0.
//!
//! If it stops compiling, so does somebody's program: change the library, not this. Most of the
//! checks are `const _` items, which the compiler alone decides.
#![cfg(not(target_arch = "wasm32"))]
#![allow(clippy::unwrap_used)]

/// Compiles only if the type has these traits, and those that every released type has.
macro_rules! implements {
    ($type:ty $(: $($bounds:tt)+)?) => {
        const _: () = {
            const fn check<T: Clone + std::fmt::Debug + Eq + 'static $(+ $($bounds)+)?>() {}
            check::<$type>();
            let _: fn(&$type) = $crate::has_auto_traits;
        };
    };
}

mod board;
mod game;

use std::panic::{RefUnwindSafe, UnwindSafe};

/// A private field can take these away without any signature changing.
fn has_auto_traits<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>(_: &T) {}
