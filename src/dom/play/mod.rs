//! The first screen: the board, the scores, the messages beside them and the toolbar.

pub mod input;
pub mod parts;
pub mod view;
