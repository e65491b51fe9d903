//! What there is to learn: the rules of a lesson, and the bank of puzzles.

pub mod bank;
pub mod lesson;
#[cfg(test)]
mod tests;
