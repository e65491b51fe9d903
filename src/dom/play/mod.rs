//! The first screen: the board, the scores, the messages around them and the toolbar.

// These are in the first wasm file.
pub mod animation;
pub mod frame;
pub mod input;
pub mod tiles;
pub mod view;

// A first game can start without these, so they come with the screens.
pub mod banner;
pub mod ending;
pub mod gamepad;
