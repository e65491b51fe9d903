//! The game 2048: its rules as a library, and the web component that is built on them.
//!
//! [`board`] slides and merges tiles. [`game`] adds rules, a seed and a score.

pub mod board;
pub mod game;
mod hash;
