//! A contest's page, and what it shows around the board.

pub mod banner;
pub mod page;
mod table;
