//! The coach of game-2048. It sees boards and rules, and never a seed, so it cannot know which
//! tiles will come.
//!
//! The page asks a [`question`], which crosses to a worker as [`wire`] encodes it. There the
//! [`engine`] searches and answers. Back in the page, [`verdict`], [`reason`], [`hint`] and
//! [`story`] turn the answer into what a player is told. [`learn`] has the lessons and puzzles.
//!
//! The binary in `crates/coach/src/bin/lab` trains the engine and measures it. `docs/coach.md` has
//! the method.

pub mod corner;
pub mod engine;
pub mod hint;
pub mod learn;
mod moves;
pub mod question;
pub mod reason;
pub mod story;
#[cfg(test)]
mod tests;
pub mod verdict;
pub mod wire;
#[cfg(feature = "worker")]
mod worker;
