//! The game 2048: its rules as a library, and the web component that is built on them.
//!
//! [`board`] slides and merges tiles. [`game`] adds rules, a seed, a score, undo and records.

// Much of `app` is there for `dom` to call. The wasm32 build is the one that can find dead code.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

#[doc(inline)]
pub use game_2048_rules::{board, game};

#[cfg(feature = "page")]
mod app;
// Only a wasm32 build has `dom` and the browser's crates. So the native build, which runs the
// model's tests, proves that nothing else uses them.
#[cfg(all(feature = "page", target_arch = "wasm32"))]
mod dom;
#[cfg(feature = "page")]
mod library;
#[cfg(feature = "page")]
mod loading;

#[cfg(feature = "fuzzing")]
#[doc(hidden)]
pub mod fuzzing;
