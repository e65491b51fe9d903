//! Reads the records that `game-2048 verify` is given, and replays them.

mod inputs;
mod record_start;
mod rows;
mod wrapping;

pub use inputs::{Verdict, verify_argument, verify_file};
