//! Stores contests, players, entries and moves. The same SQL runs on SQLite and on PostgreSQL.
//!
//! Every change to a contest is announced through `changes.rs`, which is how open sockets hear of it.

mod changes;
mod connection;
mod contests;
mod entries;
mod hosts;
mod joining;
mod moves;
mod names;
mod players;
mod rounds;
mod table;

pub use connection::Database;
pub use entries::{ListedEntry, Status};
pub use joining::Entrant;
pub use moves::StoredMove;
pub use players::Player;
