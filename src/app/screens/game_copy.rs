use crate::app::page::Subject;
use crate::app::play::Play;
use crate::game::Game;
use crate::library::{GameId, Kind, SavedGame};

/// A screen's own copy of a game. The screen can move through it, and the original stays as it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameCopy {
    /// The saved game that it was copied from. `None` for somebody else's game, or the coach's.
    pub id: Option<GameId>,
    pub kind: Kind,
    pub game: Game,
}

impl GameCopy {
    /// A copy that ends at the game's cursor. `None` if the game is no longer there.
    pub fn of(subject: Subject, play: &Play) -> Option<Self> {
        let mut copy = match subject {
            Subject::Current => Self {
                id: play.on_board.id(),
                kind: play.on_board.kind(),
                game: play.game().clone(),
            },
            Subject::Saved(id) => {
                let SavedGame { kind, game, .. } = play.library.game(id)?;
                Self { id: Some(id), kind, game }
            }
            Subject::Ending(id) => {
                let entry = play.library.entry(id)?;
                Self { id: Some(id), kind: entry.kind, game: entry.find(entry.ending?)? }
            }
            Subject::Rival => Self::watched(play.friend_in_result()?.game.clone()),
            Subject::Unsaved => return None,
        };
        copy.game.forget_redo();
        Some(copy)
    }

    /// For a game that is not the player's.
    pub fn watched(game: Game) -> Self {
        Self { id: None, kind: Kind::Watching, game }
    }
}
