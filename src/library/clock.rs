//! How long a game has taken.

use crate::board::Tile;

/// The time to each tile is noted from this one up.
const SMALLEST_TIMED_TILE: u64 = 256;

/// The time that a game has been played, without its idle spells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    pub seconds: u64,
    /// When the game first made each large tile, from the smallest up.
    pub tiles: Vec<(Tile, Time)>,
}

/// How long it took to make a tile. The lesser of two is the faster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Time {
    pub seconds: u64,
    pub turn: u64,
}

impl Clock {
    pub fn time_to(&self, tile: Tile) -> Option<Time> {
        self.tiles.iter().find(|(made, _)| *made == tile).map(|&(_, time)| time)
    }

    /// Notes that a move has made a new top tile. Making it again after an undo changes nothing.
    pub fn note_top_tile(&mut self, tile: Tile, turn: u64) {
        let is_new = self.tiles.last().is_none_or(|&(largest, _)| tile > largest);
        if is_new && tile.value() >= SMALLEST_TIMED_TILE {
            self.tiles.push((tile, Time { seconds: self.seconds, turn }));
        }
    }
}
