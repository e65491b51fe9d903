//! The game 2048: its rules as a library, and the web component that is built on them.
//!
//! [`board`] slides and merges tiles. [`game`] adds rules, a seed, a score, undo and records.

#[doc(inline)]
pub use game_2048_rules::{board, game};

#[cfg(feature = "page")]
mod app;
#[cfg(feature = "page")]
mod dom;
#[cfg(feature = "page")]
mod store;

#[cfg(feature = "fuzzing")]
#[doc(hidden)]
pub mod fuzzing;
