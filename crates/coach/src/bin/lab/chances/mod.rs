//! The commands behind the coach's estimated chances. They are run in the order `usual`, `trials`,
//! `calibrate` and `chances`.

pub mod fitting;
pub mod table;
pub mod trials;
pub mod usual;
