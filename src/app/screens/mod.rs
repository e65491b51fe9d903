//! The dialog: a stack of screens on top of the board.
//!
//! A screen keeps only what is its own, such as a half-typed board. It reads games, statistics and
//! settings from the live library whenever it is drawn.

mod dialog;
mod message;
mod screen;

// The screens that have state or logic of their own.
pub mod analysis;
pub mod backup;
pub mod daily;
pub mod drills;
pub mod history;
pub mod learn;
pub mod menu;
pub mod set_up;
pub mod share;
pub mod statistics;

// What several screens use.
mod appraisals;
pub mod game_copy;
pub mod spoken;
mod starting;

pub use dialog::Dialog;
pub use message::Message;
pub use screen::Screen;
