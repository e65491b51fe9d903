//! What there is to learn: the rules of a lesson, the bank of puzzles, why a move fails in one, and the drills.

pub mod bank;
pub mod drills;
pub mod lesson;
pub mod setback;
mod shipped_drills;
#[cfg(test)]
mod tests;

pub use shipped_drills::DRILLS;
