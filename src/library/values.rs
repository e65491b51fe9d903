//! The small things that are saved beside the games.

use super::game_id::GameId;
use crate::board::Tile;

/// The highest scores of one variant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Best {
    pub any: u64,
    pub unaided: u64,
}

impl Best {
    pub fn higher(self, other: Self) -> Self {
        Self { any: self.any.max(other.any), unaided: self.unaided.max(other.unaided) }
    }
}

/// Where the player left off. `bookmarks.rs` says which bookmarks there are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bookmark {
    pub id: Option<GameId>,
    /// The game that it replaced.
    pub previous: Option<GameId>,
    /// The player's own game, while this one is of another kind or has no move yet.
    pub home: Option<GameId>,
    /// It was played in an element that is tied to a size or rule set.
    pub pinned: bool,
    /// A hash of what the game was started from.
    pub source: u64,
}

impl Bookmark {
    pub fn games(self) -> impl Iterator<Item = GameId> {
        [self.id, self.previous, self.home].into_iter().flatten()
    }
}

/// What a number of games add up to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// How many games had each top tile, by its exponent.
    pub tops: Vec<u64>,
    /// Oldest first. For the games that format 1 summed, only the last 50 are known.
    pub scores: Vec<u64>,
}

impl Tally {
    pub fn games(&self) -> u64 {
        self.reaching(Tile::TWO)
    }

    /// How many games made this tile or a larger one.
    pub fn reaching(&self, tile: Tile) -> u64 {
        self.tops.iter().skip(tile.exponent().into()).fold(0, |sum, &n| sum.saturating_add(n))
    }

    pub(super) fn count_top(&mut self, exponent: usize, games: u64) {
        self.tops.resize(self.tops.len().max(exponent + 1), 0);
        self.tops[exponent] = self.tops[exponent].saturating_add(games);
    }
}

/// Raises each of `numbers` to the one at the same place in `to`.
pub fn raise_each(numbers: &mut Vec<u64>, to: &[u64]) {
    numbers.resize(numbers.len().max(to.len()), 0);
    numbers.iter_mut().zip(to).for_each(|(old, new)| *old = *new.max(old));
}

/// A player's place in a contest: their token, and their latest attempt.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ticket {
    /// The contest's, in full. A fragment names a signed player.
    pub address: String,
    pub token: String,
    /// The server's id for the attempt. It is empty until the player has had one.
    pub attempt: String,
    /// The id of the saved game that it is played in.
    pub game: Option<GameId>,
    /// The attempt takes more moves, as far as the server has said.
    pub is_in_play: bool,
}
