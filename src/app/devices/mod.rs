//! What sound, vibration and a gamepad mean.

pub mod cue;
pub mod gamepad;
