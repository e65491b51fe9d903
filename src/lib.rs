//! The game 2048: its rules as a library, and the web component that is built on them.
//!
//! [`board`] slides and merges tiles. [`game`] adds rules, a seed, a score, undo and records.

pub mod board;
pub mod game;

mod hash;
mod size_tricks;

#[cfg(feature = "page")]
mod app;
#[cfg(feature = "page")]
mod dom;
#[cfg(feature = "page")]
mod store;

#[cfg(any(feature = "page", feature = "coach"))]
mod coach;
#[cfg(feature = "lab")]
#[doc(hidden)]
pub mod lab;
#[cfg(any(feature = "page", feature = "lab"))]
mod learn;

#[cfg(any(feature = "cli", feature = "verify"))]
#[doc(hidden)]
pub mod verify;

#[cfg(feature = "fuzzing")]
#[doc(hidden)]
pub mod fuzzing;
