//! What there is to learn: the rules of a lesson, and the bank of puzzles.

pub mod bank;
#[cfg(feature = "page")]
pub mod lesson;
#[cfg(test)]
#[cfg(feature = "lab")]
mod tests;
