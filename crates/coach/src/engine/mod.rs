//! The search that answers questions.
//!
//! [`Engine`] is the entry point. The public modules are the parts that the lab needs for training
//! networks and for finding puzzles.

mod appraising;
mod cache;
mod chances;
mod danger;
mod deepening;
pub mod estimate;
mod evaluator;
mod exact;
pub mod grid;
mod holding;
mod jobs;
mod judging;
pub mod layouts;
mod neighbours;
pub mod network;
pub mod packed;
mod progress;
pub mod puzzle_solver;
mod search;
mod searcher;
#[cfg(test)]
pub(crate) mod tests;
mod tidiness;
pub mod tuples;
pub mod weights;
pub mod word;

pub use exact::check_solvable;
pub use jobs::{Engine, Job};
pub use progress::Progress;
