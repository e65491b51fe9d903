//! The names under which things are saved. Frozen; `docs/saving.md` lists them.

use super::game_id::GameId;
use crate::game::Variant;

pub const ROOT: &str = "game-2048:";
pub const FORMAT: &str = "game-2048:format";
/// Settings belong to the player, whatever the `storage-key`.
pub const SETTINGS: &str = "game-2048:settings";
/// How a `storage-key` starts that was derived from a seed or a board.
pub const DERIVED_KEY: &str = "link-";
/// How the keys of every such `storage-key` start.
pub const DERIVED: &str = "game-2048:link-";
/// How many exports and imports there have been.
pub const EXCHANGES: &str = "game-2048:exchanges";
/// It is there once the player has been told that old games make room.
pub const TOLD_OF_ROOM: &str = "game-2048:told-of-room";
const KEPT_ASIDE: &str = "game-2048:damaged-";

pub fn kept_aside(name: &str, hash: u32) -> String {
    format!("{KEPT_ASIDE}{name}-{hash}")
}

pub fn is_kept_aside(key: &str) -> bool {
    key.starts_with(KEPT_ASIDE)
}

/// The keys of one `storage-key`. It may hold colons; the names within it never do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Namespace(String);

impl Namespace {
    pub fn new(storage_key: &str) -> Self {
        Self(format!("{ROOT}{storage_key}:"))
    }

    pub fn site() -> Self {
        Self::new("")
    }

    /// The namespace that holds `key`, and the key's name within it.
    pub fn of(key: &str) -> (Self, &str) {
        match key.rsplit_once(':') {
            Some((namespace, name)) => (Self(format!("{namespace}:")), name),
            None => (Self(String::new()), key),
        }
    }

    pub fn is_derived(&self) -> bool {
        self.0.starts_with(DERIVED)
    }

    /// Whether it is the site's, or that of a seed or a board. These share their daily results
    /// and their export.
    pub fn is_shared(&self) -> bool {
        self.is_derived() || *self == Self::site()
    }

    pub fn key(&self, name: &str) -> String {
        format!("{}{name}", self.0)
    }

    pub fn variant_key(&self, name: &str, variant: Variant) -> String {
        format!("{}{name}-{}-{}", self.0, variant.size.side(), variant.rules.name())
    }

    pub fn game_keys(&self, id: GameId) -> GameKeys {
        GameKeys { namespace: self.clone(), id }
    }
}

/// What only some games have, each under a key of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    /// The friend's game that it races against.
    Rival,
    /// Moves that were undone and replaced, and that an export may still hold.
    Undone,
}

impl Note {
    pub const ALL: [Self; 2] = [Self::Rival, Self::Undone];
}

/// The keys of one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameKeys {
    pub namespace: Namespace,
    pub id: GameId,
}

impl GameKeys {
    /// The game whose head has this key, if it is a head's key.
    pub fn of_head(key: &str) -> Option<Self> {
        let (namespace, name) = Namespace::of(key);
        Some(Self { namespace, id: GameId(name.strip_prefix("game-")?.parse().ok()?) })
    }

    pub fn head(&self) -> String {
        format!("{}game-{}", self.namespace.0, self.id)
    }

    pub fn note(&self, note: Note) -> String {
        format!("{}{}-{}", self.namespace.0, ["rival", "undone"][note as usize], self.id)
    }

    pub fn chunk_prefix(&self) -> String {
        format!("{}moves-{}-", self.namespace.0, self.id)
    }

    /// The key of this game's chunk that has the same number as another game's `chunk_key`.
    pub fn chunk_like(&self, chunk_key: &str) -> String {
        self.chunk_prefix() + chunk_key.rsplit('-').next().unwrap_or_default()
    }

    /// Padded, so that a game's chunks sort in the order of play.
    pub fn chunk(&self, number: u64) -> String {
        format!("{}{number:07}", self.chunk_prefix())
    }
}
