//! `cargo lab puzzles`: finds puzzles in simulated games, and keeps the interesting ones.

mod fingerprint;
mod mining;
mod rating;

pub use mining::add_to_bank;
