use super::race::Race;
use crate::board::Direction;
use crate::game::{Game, Position};
use crate::library::{GameId, Kind, SavedGame};

/// What is on the board.
pub enum OnBoard {
    /// Stands in until the first game has been opened. It is never shown or saved.
    Placeholder(Game),
    /// One of the player's games. Every move is saved.
    Saved { saved: SavedGame, race: Option<Box<Race>> },
    /// The game of a replay link. It stays for as long as the replay is open.
    Shared(Game),
    /// The coach's copy of the player's game, which leaves the original as it was.
    Autoplay(Game),
}

/// A move whose tile has not arrived.
pub struct AwaitedTile {
    pub direction: Direction,
    /// The position on show: the tiles have slid, and there is no new one.
    pub position: Position,
    /// When the move was made, by [`World::uptime`](crate::app::world::World::uptime).
    pub since: u64,
    /// The moves that the player has made since.
    pub(super) queued: Vec<Direction>,
}

/// Which game is on the board, and where it stands. Advice holds for one situation only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Situation(Option<GameId>, Position);

impl OnBoard {
    pub fn game(&self) -> &Game {
        match self {
            Self::Saved { saved, .. } => &saved.game,
            Self::Placeholder(game) | Self::Shared(game) | Self::Autoplay(game) => game,
        }
    }

    pub(super) fn game_mut(&mut self) -> &mut Game {
        match self {
            Self::Saved { saved, .. } => &mut saved.game,
            Self::Placeholder(game) | Self::Shared(game) | Self::Autoplay(game) => game,
        }
    }

    pub fn saved(&self) -> Option<&SavedGame> {
        if let Self::Saved { saved, .. } = self { Some(saved) } else { None }
    }

    pub(super) fn saved_mut(&mut self) -> Option<&mut SavedGame> {
        if let Self::Saved { saved, .. } = self { Some(saved) } else { None }
    }

    pub fn id(&self) -> Option<GameId> {
        self.saved().map(|saved| saved.id)
    }

    pub fn kind(&self) -> Kind {
        self.saved().map_or(Kind::Watching, |saved| saved.kind)
    }

    pub fn race(&self) -> Option<&Race> {
        if let Self::Saved { race, .. } = self { race.as_deref() } else { None }
    }

    /// Whether the player is only looking at this game, so that it is not saved.
    pub fn is_watched(&self) -> bool {
        matches!(self, Self::Shared(_) | Self::Autoplay(_))
    }

    pub fn situation(&self) -> Situation {
        Situation(self.id(), *self.game().position())
    }
}
