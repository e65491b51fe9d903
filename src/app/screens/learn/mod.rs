//! Lessons and puzzles. They have a board of their own, and leave the player's game alone.

pub mod accuracy;
pub mod course;
pub mod exercise;
mod findings;
mod learning;
pub mod moments;
mod place;
pub mod progress;

pub use findings::save_findings;
pub use learning::{Failure, Learning, Message};
