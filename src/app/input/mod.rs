//! What keys, swipes, buttons and gamepads mean. Each of them becomes a [`command::Command`].

pub mod buttons;
pub mod command;
pub mod gamepad;
pub mod keys;
pub mod swipe;
pub mod tempo;
