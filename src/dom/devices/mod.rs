//! Sound, vibration and gamepads.

pub mod gamepad;
pub mod sound;
