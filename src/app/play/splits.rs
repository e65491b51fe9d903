//! The player's time at each large tile, beside their best.

use super::state::Play;
use crate::board::Tile;
use crate::library::{GameEntry, Time};

/// The message area has room for this many.
const SHOWN: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    pub tile: Tile,
    pub seconds: u64,
    /// In any other game of this size and these rules.
    pub best_seconds: Option<u64>,
}

impl Play {
    /// For the largest tiles of the game on the board, from the smallest of them up. This looks at every
    /// saved game, so call it only when [`timed_tiles`](Self::timed_tiles) has changed.
    pub fn splits(&self) -> Vec<Split> {
        let entry = self.on_board.id().and_then(|id| self.library.entry(id));
        let mut splits = entry.map(|entry| self.splits_of(entry)).unwrap_or_default();
        splits.split_off(splits.len().saturating_sub(SHOWN))
    }

    /// For every large tile of a game. Only games that count are compared, so any other has none.
    pub fn splits_of(&self, entry: &GameEntry) -> Vec<Split> {
        let clock = entry.clock.as_ref().filter(|_| entry.kind.counts());
        let split = |&(tile, time): &(Tile, Time)| Split {
            tile,
            seconds: time.seconds,
            best_seconds: self.library.fastest_to(tile, entry.start.variant, entry.id),
        };
        clock.map_or(&[][..], |clock| &clock.tiles).iter().map(split).collect()
    }

    /// How many large tiles the game on the board has a time for. Only games that count are compared.
    pub fn timed_tiles(&self) -> usize {
        let saved = self.on_board.saved().filter(|saved| saved.kind.counts());
        saved.and_then(|saved| saved.clock.as_ref()).map_or(0, |clock| clock.tiles.len())
    }
}
