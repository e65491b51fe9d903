//! Reads format 1, in which earlier releases saved to localStorage, to a host's text and to exports.
//! `docs/save-format.md` specifies it.

mod data;
mod game;
mod value;

pub use data::{Item, OldData};
pub use value::name_in;
