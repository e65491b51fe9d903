//! What accompanies a game without being needed to start one: sound, vibration and a gamepad.

pub mod cue;
pub mod gamepad;
pub mod hint;
pub mod tutor;
