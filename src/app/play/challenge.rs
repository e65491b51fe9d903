//! A race against a friend's game, on the same tiles.

use std::cmp::Ordering;

use crate::app::menu::Page;
use crate::app::{Model, options};
use crate::game::{Game, Position};
use crate::store::{Kind, SavedGame};

pub struct Rival {
    /// The id of the player's game that races against it.
    against: u64,
    game: Game,
}

impl Model {
    /// The friend's game, at its end. One that was too long for a link has no moves.
    pub fn rival(&self) -> Option<&Game> {
        self.rival.as_ref().filter(|rival| rival.against == self.current.id).map(|it| &it.game)
    }

    /// How the friend stood after as many moves as the player has made, and never later.
    pub fn rival_at_same_move(&self) -> Option<Position> {
        let (rival, turn) = (self.rival()?, self.game().position().turn());
        (rival.first_turn() <= turn).then(|| rival.position_at(turn.min(rival.last_turn())))
    }

    /// The player's final score against the friend's.
    pub fn race_result(&self) -> Option<Ordering> {
        let (ours, theirs) = (self.game().position(), self.rival()?.position());
        ours.is_over().then(|| ours.score().cmp(&theirs.score()))
    }

    /// The game on the board keeps the first friend that it raced. A result that comes back to the
    /// player's own game is only shown.
    pub(in crate::app) fn race_against(&mut self, game: Game) {
        let SavedGame { id, kind, .. } = self.current;
        let is_over = self.game().position().is_over();
        if kind != Kind::Own && !is_over && self.store.rival(id).is_none() {
            self.store.set_rival(id, game.position().score(), &game.record().to_string());
        }
        self.rival = Some(Rival { against: id, game });
        if is_over {
            self.open_page(Page::Challenge);
        }
    }

    /// Reads the saved rival of a game that has come on the board.
    pub(in crate::app) fn find_rival(&mut self) {
        if self.rival().is_none()
            && self.current.kind != Kind::Own
            && let Some((_, record)) = self.store.rival(self.current.id)
            && let Ok(game) = options::game(record)
        {
            self.rival = Some(Rival { against: self.current.id, game });
        }
    }
}
