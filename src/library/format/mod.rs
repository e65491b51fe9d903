//! The library as text. `docs/save-format.md` specifies format 2, and `v1` reads format 1.

pub mod fields;
pub mod file;
mod game;
pub mod packed_tree;
pub mod row;
pub mod table;
pub mod v1;
