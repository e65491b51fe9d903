//! A contest's page, and what it shows around the board.

pub mod banner;
pub mod page;
mod race;
mod table;
mod way_in;
