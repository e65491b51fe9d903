//! The names under which entries are saved. `docs/save-format.md` lists them.

use super::game_id::GameId;
use crate::board::Tile;
use crate::game::{Rules, Variant};

/// How a `storage-key` starts that was derived from a seed or a board.
pub const LINK_SAVE: &str = "link-";

/// Each section holds one type of value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Section {
    Game,
    Best,
    Fastest,
    Bookmark,
    Progress,
    Ticket,
    Settings,
    /// The sums of the games that format 1 dropped.
    Sums,
    /// Saved data that could not be read, kept as it was.
    Damaged,
    /// The lines and drills that a player has made.
    Note,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key {
    pub section: Section,
    /// The `storage-key`. The site's is empty.
    pub storage_key: String,
    pub name: String,
}

impl Key {
    pub fn new(section: Section, storage_key: &str, name: &str) -> Self {
        Self { section, storage_key: storage_key.to_owned(), name: name.to_owned() }
    }

    /// The id is padded, so that games sort in the order in which they began.
    pub fn game(storage_key: &str, id: GameId) -> Self {
        Self::new(Section::Game, storage_key, &format!("{:016}", id.0))
    }

    /// Settings belong to the player, whatever the `storage-key`.
    pub fn settings() -> Self {
        Self::new(Section::Settings, "", "")
    }
}

/// Such as `4-classic` or `3x4-classic`.
pub fn variant_name(variant: Variant) -> String {
    format!("{}-{}", variant.size, variant.rules.name())
}

pub fn variant_named(name: &str) -> Option<Variant> {
    let (size, rules) = name.split_once('-')?;
    Some(Variant { size: size.parse().ok()?, rules: Rules::from_name(rules)? })
}

pub fn fastest_name(variant: Variant, goal: Tile) -> String {
    format!("{}-{}", variant_name(variant), goal.value())
}

/// Whether a save is the site's, or that of a seed or a board. These are all the same player's, so
/// they share their daily results, their progress and their export.
pub fn is_shared(storage_key: &str) -> bool {
    storage_key.is_empty() || storage_key.starts_with(LINK_SAVE)
}
