//! Everything that happens over a player's WebSocket.
//!
//! ```text
//! socket ⇄ session ──→ seat ──move──→ recorder ──→ database
//!             ↑                                       │ "this contest has changed"
//!             └─────── table ─────── table cache ←────┘
//! ```
//!
//! The database is the only truth. What these parts keep in memory is a copy that can be read again, so
//! a player can reconnect to any copy of the server at any moment.

mod recorder;

mod seat;
mod services;
mod session;
mod socket;
mod socket_counts;
mod standing;
mod table_cache;

pub use services::Services;
pub use session::run;
pub use socket::{Socket, SocketLimits};
