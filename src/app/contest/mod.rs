//! Playing in a contest or a race that a server runs.
//!
//! The server holds the game and deals its tiles, and the saved game is a copy of that. Only the player's
//! token has to outlast the page, and it is in the library's [`Ticket`](crate::library::Ticket). A
//! [`Contest`] holds the connection, and what the server last said.

mod attempt;
mod calls;
mod connection;
mod socket;
mod state;
mod status;
pub mod table;
mod update;

pub use attempt::show_page;
pub use state::{Contest, Location};
pub use status::{Line, WayIn};
pub use update::{Action, Message, reconcile};
