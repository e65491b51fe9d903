//! The rules of 2048, with no browser, clock or storage.
//!
//! This is the root of the crate `game-2048-rules`, whose manifest is in `crates/rules`. The rules
//! are a crate of their own so that the coach and the server can use them without using the game.
//! Other programs get them from `game-2048`, which exports `board` and `game` again.

pub mod board;
pub mod game;
pub mod hash;
