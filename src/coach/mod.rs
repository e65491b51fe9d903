//! Search and evaluation. The coach sees boards and rules, and never a seed, a clock or a page.
//!
//! `engine` is the coach's own wasm file. The rest is for those who ask it.

pub mod corner;
#[cfg(feature = "coach")]
pub mod engine;
pub mod question;
pub mod reason;
#[cfg(any(feature = "page", feature = "lab"))]
pub mod story;
pub mod verdict;
pub mod wire;
