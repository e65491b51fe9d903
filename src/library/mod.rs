//! The library: every saved game, and the bests, bookmarks and progress beside them.
//!
//! A [`Library`] is a map of typed entries in memory. Any two copies of an entry can be merged, in
//! any order and any number of times. Tabs, devices, files and old saves all meet in that one merge.
//! Text exists only in `format`, and the outside is reached only through [`Storage`].

// What an entry holds, and how two of them merge.
mod clock;
mod entry;
mod game_entry;
mod game_id;
mod key;
mod kind;
mod moves;
mod rival;
mod saved_game;
mod tree;
mod trie;
mod values;

// The entries in memory. Each of the files after the first adds methods to `Library`.
mod entries;

mod bests;
mod bookmarks;
mod copies;
mod games;
mod history;
mod notes;
mod progress;
mod statistics;
mod tickets;

// How entries come and go.
mod export;
mod format;
mod host_text;
mod import;
mod migration;
mod storage;
mod sync;

pub use clock::{Clock, Time};
pub use entries::{Extent, Library};
pub use export::Export;
pub use format::file::{IMPORT_LIMIT, ImportError};
pub use game_entry::{Figures, GameEntry, NAME_LIMIT, Start};
pub use game_id::GameId;
pub use history::{Order, Query};
pub use import::{Import, Imported};
pub use key::{LINK_SAVE, variant_name};
pub use kind::Kind;
pub use progress::Shelf;
pub use rival::{PLAYER_NAME_LIMIT, Rival, player_name};
pub use saved_game::SavedGame;
pub use statistics::{Statistics, TileTimes, mean};
pub use storage::{Change, Health, Row, Storage};
pub use values::{Best, Bookmark, Tally, Ticket};
