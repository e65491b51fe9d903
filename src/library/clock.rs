//! How long a game has taken.

use crate::board::Tile;
use crate::game::{Game, Position, SMALLEST_GOAL, Variant};

/// The time to each tile is noted from this one up. On a small board it starts at a quarter of the goal.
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
    /// The clock of a game that came with the times of its moves. `None` if it has none.
    pub fn of_replay(game: &Game) -> Option<Self> {
        if !game.has_times() {
            return None;
        }
        let (record, mut clock, mut total) = (game.record(), Self::default(), 0);
        for (each, position) in record.moves().iter().zip(&record.positions()[1..]) {
            total += u64::from(each.milliseconds.unwrap_or(0));
            clock.seconds = total / 1000;
            clock.note_top_tile(position, game.variant());
        }
        Some(clock)
    }

    pub fn time_to(&self, tile: Tile) -> Option<Time> {
        self.tiles.iter().find(|(made, _)| *made == tile).map(|&(_, time)| time)
    }

    /// Notes that a move has made a new top tile. Making it again after an undo changes nothing.
    pub fn note_top_tile(&mut self, position: &Position, variant: Variant) {
        let smallest =
            SMALLEST_TIMED_TILE.min(variant.goal().value() / 4).max(SMALLEST_GOAL.value());
        if let Some(tile) = position.board().top_tile().filter(|tile| tile.value() >= smallest)
            && self.tiles.last().is_none_or(|&(largest, _)| tile > largest)
        {
            self.tiles.push((tile, Time { seconds: self.seconds, turn: position.turn() }));
        }
    }
}
