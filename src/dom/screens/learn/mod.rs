//! The pages for learning.

pub mod exercise;
mod feedback;
pub mod lessons;
pub mod puzzles;
