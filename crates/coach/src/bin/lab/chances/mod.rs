//! The commands behind the coach's estimated chances. They are run in the order `usual`, `trials`,
//! `calibrate` and `chances`.

pub mod fitting;
pub mod regression;
mod sampling;
pub mod table;
pub mod trials;
mod trouble;
pub mod usual;
