//! The first screen: the game on the board, and saving it.
//!
//! [`Play`] works without the rest of the model. What it needs from another part, such as opening
//! a page, it asks for with a [`Request`](super::context::Request).

// The state.
mod celebration;
mod greeting;
mod notices;
mod on_board;
mod race;
mod splits;
mod state;
mod stopwatch;

// How it changes. Each of these adds methods to `Play`.
mod advice;
mod answers;
mod attempts;
mod cues;
mod dealing;
mod goal;
mod home;
mod opening;
mod original;
mod racing;
mod saving;
mod switching;
mod today;
mod turns;
mod update;

// What it tells the views.
mod availability;
mod ending;
mod status;

pub use attempts::Route;
pub use dealing::OVERDUE_MS;
pub use ending::Summary;
pub use notices::Notice;
pub use on_board::{OnBoard, Situation};
pub use race::{Friend, Standing};
pub use splits::Split;
pub use state::{Activity, Play};
pub use status::{Banner, Card, Topic};
pub use update::Message;
