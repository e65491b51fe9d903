//! What the best move does, and what is wrong with another, as facts that a player can check on the board.

mod chain;
mod choosing;
mod facts;
mod finding;
#[cfg(test)]
mod tests;
mod traced;

pub(crate) use chain::large_links;
pub use choosing::{advantage, flaw, merit};
pub use facts::{Kind, Reason};
