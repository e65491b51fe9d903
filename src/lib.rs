//! The game 2048: its rules as a library, and the web component that is built on them.
//!
//! [`board`] slides and merges tiles. [`game`] adds rules, a seed, a score, undo and records.

// Each wasm file uses a part of the private modules. Only a build with all of them can tell
// what is dead, and clippy runs one.
#![cfg_attr(
    not(all(target_arch = "wasm32", feature = "page", feature = "screens", feature = "coach")),
    allow(dead_code, unused_imports)
)]

pub mod board;
pub mod game;

mod app;
mod coach;
#[cfg(all(target_arch = "wasm32", any(feature = "page", feature = "screens")))]
mod dom;
#[cfg(fuzzing)]
#[doc(hidden)]
pub mod fuzzing;
mod hash;
#[cfg(feature = "lab")]
#[doc(hidden)]
pub mod lab;
mod store;
mod text;
