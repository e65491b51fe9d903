//! The exact chance of making a tile, under perfect play.
//!
//! Each turn adds 2 or 4 to the sum of the tiles, so the boards that can follow a position fall
//! into layers by their sum. The solver lists the layers upwards until every line has won or lost,
//! and then works out their chances downwards. It keeps them all, so the later positions of the same
//! game are answered at once.
//!
//! Boards of up to nine cells are solved whole. On 3×4 and 4×4 it solves endgames, in which the
//! large tiles are [`held`] in place.

mod held;
mod problem;
mod solver;
mod table;
#[cfg(test)]
mod tests;

pub use problem::check_solvable;
pub use solver::{Solved, Solver, Solving};
