//! Search and evaluation. The coach sees boards and rules, and never a seed, a clock or a page.
//!
//! `engine` is the coach's own wasm file. The rest is for those who ask it.

pub mod corner;
pub mod engine;
#[cfg(feature = "lab")]
pub mod lab;
pub mod learn;
pub mod question;
pub mod reason;
pub mod story;
pub mod verdict;
pub mod wire;
#[cfg(feature = "worker")]
mod worker;
