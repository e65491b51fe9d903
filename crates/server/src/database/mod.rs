//! Stores contests, attempts and entries. The same SQL runs on SQLite and on PostgreSQL.

mod attempts;
mod connection;
mod contests;
mod entries;
mod ranks;
mod table;

pub use connection::Database;
pub use entries::{Entry, Status};
pub use table::{Leaderboard, Ranking};
