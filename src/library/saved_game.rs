use super::clock::Clock;
use super::game_id::GameId;
use super::kind::Kind;
use crate::game::Game;

/// A game that is open for play, as the app gives it to the library and gets it back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub id: GameId,
    pub kind: Kind,
    /// `None` if some of the game was played without a clock.
    pub clock: Option<Clock>,
    pub game: Game,
}
