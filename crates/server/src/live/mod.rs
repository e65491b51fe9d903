//! Everything that happens over a player's WebSocket.
//!
//! ```text
//! socket ⇄ session ──move──→ recorder ──→ database
//!             ↑                              │ "this contest has changed"
//!             └────── table ────── rooms ←───┘
//! ```
//!
//! The database is the only truth. What these parts keep in memory is a copy that can be read again, so
//! a player can reconnect to any copy of the server at any moment.

mod recorder;
mod rooms;
mod session;
mod socket;
mod standing;

pub use recorder::Recorder;
pub use rooms::Rooms;
pub use session::run;
pub use socket::{Socket, SocketCounts, SocketLimits};
