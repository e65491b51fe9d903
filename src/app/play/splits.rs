//! The player's time at each large tile, beside their best.

use super::state::Play;
use crate::board::Tile;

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
        let Some(saved) = self.on_board.saved() else { return Vec::new() };
        let tiles = saved.clock.as_ref().map_or(&[][..], |clock| &clock.tiles);
        let latest = tiles.iter().skip(tiles.len().saturating_sub(SHOWN));
        let splits = latest.map(|&(tile, time)| Split {
            tile,
            seconds: time.seconds,
            best_seconds: self.library.fastest_to(tile, saved.game.variant(), saved.id),
        });
        splits.collect()
    }

    /// How many large tiles the game on the board has a time for. Only games that count are compared.
    pub fn timed_tiles(&self) -> usize {
        let saved = self.on_board.saved().filter(|saved| saved.kind.counts());
        saved.and_then(|saved| saved.clock.as_ref()).map_or(0, |clock| clock.tiles.len())
    }
}
