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

/// What a feature of `Cargo.toml` turns on, as it is written there.
fn feature(name: &str) -> Option<&'static str> {
    let (_, rest) = include_str!("../../Cargo.toml").split_once("[features]")?;
    let table = rest.split("\n[").next()?;
    let (_, list) = table.split_once(&format!("\n{name} = ["))?;
    list.split(']').next()
}

#[test]
fn the_released_features_remain() {
    for name in ["cli", "page", "screens", "coach", "lab", "default"] {
        assert!(feature(name).is_some(), "the feature {name} is gone");
    }
    for (name, implied) in [("default", r#""cli""#), ("lab", r#""coach""#)] {
        assert!(feature(name).unwrap().contains(implied), "{name} no longer turns on {implied}");
    }
}
