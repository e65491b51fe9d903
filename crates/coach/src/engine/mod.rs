//! The search that answers questions.
//!
//! [`Engine`] is the entry point. The public modules are the parts that the lab needs for training
//! networks and for finding puzzles.

mod cache;
mod deepening;
mod evaluator;
pub mod grid;
mod hint;
mod jobs;
pub mod layouts;
pub mod network;
pub mod packed;
mod review;
mod search;
mod searcher;
pub mod solver;
#[cfg(test)]
mod tests;
mod tidiness;
pub mod weights;

pub use jobs::{Engine, Job};
