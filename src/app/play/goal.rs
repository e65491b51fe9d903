//! Which tile wins: the host's choice, or else the game's own.

use super::state::Play;
use crate::board::Tile;
use crate::game::{Game, Variant};
use crate::library::Kind;

impl Play {
    /// The goal of the game on the board.
    pub fn goal(&self) -> Tile {
        match (self.rival(), self.on_board.kind()) {
            // A challenge from a set-up position, or on tiles that were played before, is saved as
            // practice. It is still played for the friend's goal.
            (Some(rival), Kind::Practice) => self.goal_of(rival, Kind::Challenge),
            (_, kind) => self.goal_of(self.game(), kind),
        }
    }

    pub fn is_won(&self) -> bool {
        self.game().position().board().top_tile() >= Some(self.goal())
    }

    /// The goal of a new game with this size and these rules.
    pub fn goal_on(&self, variant: Variant) -> Tile {
        self.hosts_goal(variant, variant.goal()).unwrap_or(variant.goal())
    }

    /// A game that came from somebody else keeps the goal in its record. The player's own games
    /// follow the page, because pages with different goals can share their saves.
    pub(super) fn goal_of(&self, game: &Game, kind: Kind) -> Tile {
        let usual = game.usual_goal();
        self.hosts_goal(game.variant(), usual).unwrap_or(match kind {
            Kind::Own | Kind::Daily | Kind::Contest | Kind::Practice => usual,
            Kind::Challenge | Kind::Loaded | Kind::Elsewhere | Kind::Watching => game.goal(),
        })
    }

    /// The host's goal does not apply once the player has turned to a small board that cannot make it. On
    /// a board whose usual goal is 2048 it always does, since a set-up position can make any tile.
    fn hosts_goal(&self, variant: Variant, usual: Tile) -> Option<Tile> {
        self.config.goal.filter(|&goal| goal <= variant.largest_tile() || usual == Tile::GOAL)
    }
}
