//! The analysis. `view` puts the parts of the other files together.

mod board;
mod chart;
mod comment;
mod lines;
mod moves;
mod summary;
mod transport;
mod view;

pub use view::{question, view};
