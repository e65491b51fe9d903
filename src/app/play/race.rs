//! A race against a friend's game, on the same tiles.

use std::cmp::Ordering;

use crate::app::links::Side;
use crate::app::phrase::{Phrase, Text};
use crate::game::{Game, Position};
use crate::library::Kind;

/// What a challenge's link holds.
#[derive(Clone)]
pub struct Friend {
    /// Its cursor is at its end. If it was too long for a link, it has only its last position and no
    /// moves.
    pub game: Game,
    /// Empty if the friend gave none.
    pub name: String,
}

pub struct Race {
    pub friend: Friend,
    /// Whether the friend's link answered the player's finished game, so that both know the result.
    pub is_settled: bool,
    /// Who was ahead when a screen reader was last told.
    pub(super) spoken_lead: Ordering,
}

/// The result of a race whose game has been undone or deleted. It lasts while the dialog shows it.
pub struct Answer {
    /// How the player's game stood when it was sent.
    pub sent: Side,
    pub kind: Kind,
    pub friend: Friend,
}

/// How the race stands.
pub struct Standing {
    /// The player's score compared with the friend's.
    pub lead: Ordering,
    pub phrase: Phrase,
    pub rival_score: u64,
}

impl Friend {
    /// The words for a finished race. `result` compares the player's score with this friend's.
    pub fn verdict(&self, result: Ordering) -> Phrase {
        match result {
            Ordering::Greater => Phrase::new(Text::RACE_WON),
            Ordering::Equal => Phrase::new(Text::RACE_TIED),
            Ordering::Less => about(&self.name, Text::RACE_LOST, Text::RACE_LOST_NAMED),
        }
    }
}

/// The text `named` with the friend's name in it, or `nameless` if there is none.
pub fn about(name: &str, nameless: Text, named: Text) -> Phrase {
    if name.is_empty() { Phrase::new(nameless) } else { Phrase::new(named).naming(name) }
}

impl Race {
    pub fn new(friend: Friend) -> Self {
        Self { friend, is_settled: false, spoken_lead: Ordering::Equal }
    }

    /// Where the friend stood after as many moves as the player has made. It never looks further,
    /// which would give away the tiles to come.
    pub fn rival_at_same_move(&self, ours: &Position) -> Option<Position> {
        let is_known = self.friend.game.first_turn() <= ours.turn();
        is_known
            .then(|| self.friend.game.position_at(ours.turn().min(self.friend.game.last_turn())))
    }

    /// Compares move by move. It uses the friend's final score once the player has finished, or if
    /// the friend's moves are not known.
    pub fn standing(&self, ours: &Position) -> Standing {
        let at_same_move = self.rival_at_same_move(ours).filter(|_| !ours.is_over());
        let rival_score = at_same_move.unwrap_or(*self.friend.game.position()).score();
        let lead = ours.score().cmp(&rival_score);
        let phrase = match lead {
            _ if ours.is_over() => self.friend.verdict(lead),
            Ordering::Greater => Phrase::new(Text::RACE_AHEAD),
            Ordering::Equal => Phrase::new(Text::RACE_LEVEL),
            Ordering::Less => Phrase::new(Text::RACE_BEHIND),
        };
        let phrase = phrase.number("count", ours.score().abs_diff(rival_score));
        Standing { lead, phrase, rival_score }
    }
}
