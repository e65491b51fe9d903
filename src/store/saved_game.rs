//! A game as the app gives it to the store and gets it back.

use super::game_id::GameId;
use super::kind::{Clock, Kind};
use crate::game::Game;

/// A game, and what only this player's storage knows about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub id: GameId,
    pub kind: Kind,
    /// `None` if some of the game was played without a clock.
    pub clock: Option<Clock>,
    pub game: Game,
}
