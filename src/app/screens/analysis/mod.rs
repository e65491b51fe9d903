//! The analysis: one screen to replay and study any game or position.
//!
//! It works on a copy of the game. The coach judges that copy's moves in batches, while the player
//! steps through them or tries other moves in a line.

pub mod chart;
mod commentary;
pub mod judging;
pub mod keys;
pub mod line;
mod message;
pub mod playback;
mod solving;
mod state;
mod update;

pub use commentary::{Comparison, Standing};
pub use message::Message;
pub use solving::Endgame;
pub use state::Analysis;
