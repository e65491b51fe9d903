//! Playing in a contest that a server runs.
//!
//! What must outlast the page is in the library's [`Ticket`](crate::library::Ticket), so that a reload
//! or a second tab can carry on. A [`Contest`] holds only what the server last said, and what it is
//! being asked.

mod answers;
mod attempt;
pub mod calls;
mod state;
mod status;
pub mod table;
mod update;

pub use attempt::show_page;
pub use state::Contest;
pub use status::WayIn;
pub use update::{Action, COUNTDOWN_SECONDS, Message, reconcile};
