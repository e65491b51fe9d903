//! Drills: a position that is played again and again, with fresh tiles, until a target tile is made.
//!
//! Attempts are no games. They stay out of History and the statistics.

mod drill;
pub mod form;
pub mod practice;
pub mod tally;

pub use drill::{Drill, Title};
