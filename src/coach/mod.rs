//! Search and evaluation. The coach sees boards and rules, and never a seed, a clock or a page.
//!
//! `engine` is the coach's own wasm file. The rest is for those who ask it.

#[cfg(any(feature = "page", feature = "lab"))]
pub mod corner;
#[cfg(feature = "coach")]
pub mod engine;
pub mod question;
#[cfg(any(feature = "page", feature = "lab"))]
pub mod reason;
#[cfg(any(feature = "page", feature = "lab"))]
pub mod story;
#[cfg(any(feature = "page", feature = "lab"))]
pub mod verdict;
pub mod wire;
