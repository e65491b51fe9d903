//! The library of games: what is saved, under which keys, and within what limits.
//!
//! A [`Store`] reads and writes a [`Mirror`] in memory, and passes its changes on to a [`Storage`].

mod bests;
mod dropped;
mod game_id;
mod games;
mod head;
mod keys;
mod kind;
mod library;
mod lineage;
mod listing;
mod merge;
mod migration;
mod mirror;
mod places;
mod progress;
mod repair;
mod room;
mod saved_game;
mod statistics;
mod storage;
mod sync;
mod tickets;
mod transfer;
mod value;

pub use bests::Best;
pub use game_id::GameId;
pub use head::Head;
pub use keys::DERIVED_KEY;
pub use kind::{Clock, Kind, Win};
pub use library::Store;
pub use mirror::Mirror;
pub use places::{Last, Playing};
pub use progress::Shelf;
pub use saved_game::SavedGame;
pub use statistics::{Statistics, Tally};
pub use storage::{Entry, Refused, Storage};
pub use tickets::{AttemptState, Ticket};
pub use transfer::{Import, ImportError};
