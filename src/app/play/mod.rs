//! Playing: moves and undo, what keys and swipes mean, which game is on the board, and saving it.

pub mod attempts;
pub mod buttons;
pub mod challenge;
mod clock;
pub mod ending;
mod games;
mod home;
pub mod keys;
pub mod motion;
pub mod saving;
pub mod speech;
pub mod start;
pub mod status;
pub mod swipe;
pub mod tempo;
mod turns;
mod waiting;
