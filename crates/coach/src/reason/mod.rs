//! Why one move is better than another, as a fact that a player can check on the board.

mod facts;
mod finding;
#[cfg(test)]
mod tests;
mod traced;

pub use facts::{Kind, Reason};
pub(crate) use finding::chain;
pub use finding::{about_one, contrast};
