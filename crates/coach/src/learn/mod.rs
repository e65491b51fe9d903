//! What there is to learn: the rules of a lesson, the bank of puzzles, and the drills.

pub mod bank;
pub mod drills;
pub mod lesson;
mod shipped_drills;
#[cfg(test)]
mod tests;

pub use shipped_drills::DRILLS;
