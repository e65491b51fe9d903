//! A race against a friend's game, on the same tiles.

use std::cmp::Ordering;

use crate::app::links::Side;
use crate::app::phrase::{Phrase, Text};
use crate::game::{Game, Position};
use crate::library::Kind;

pub struct Race {
    /// The friend's game, with its cursor at its end. If it was too long for a link, it has only
    /// its last position and no moves.
    pub rival: Game,
    /// Who was ahead when a screen reader was last told.
    pub(super) spoken_lead: Ordering,
}

/// The result of a race whose game has been undone or deleted. It lasts while the dialog shows it.
pub struct Answer {
    /// How the player's game stood when it was sent.
    pub sent: Side,
    pub kind: Kind,
    pub rival: Game,
}

/// How the race stands.
pub struct Standing {
    /// The player's score compared with the friend's.
    pub lead: Ordering,
    pub phrase: Phrase,
    pub rival_score: u64,
}

/// The words for a finished race.
pub fn verdict(result: Ordering) -> Text {
    match result {
        Ordering::Greater => Text::RACE_WON,
        Ordering::Equal => Text::RACE_TIED,
        Ordering::Less => Text::RACE_LOST,
    }
}

impl Race {
    pub fn new(rival: Game) -> Self {
        Self { rival, spoken_lead: Ordering::Equal }
    }

    /// Where the friend stood after as many moves as the player has made. It never looks further,
    /// which would give away the tiles to come.
    pub fn rival_at_same_move(&self, ours: &Position) -> Option<Position> {
        let is_known = self.rival.first_turn() <= ours.turn();
        is_known.then(|| self.rival.position_at(ours.turn().min(self.rival.last_turn())))
    }

    /// Compares move by move. It uses the friend's final score once the player has finished, or if
    /// the friend's moves are not known.
    pub fn standing(&self, ours: &Position) -> Standing {
        let at_same_move = self.rival_at_same_move(ours).filter(|_| !ours.is_over());
        let rival_score = at_same_move.unwrap_or(*self.rival.position()).score();
        let lead = ours.score().cmp(&rival_score);
        let text = match lead {
            _ if ours.is_over() => verdict(lead),
            Ordering::Greater => Text::RACE_AHEAD,
            Ordering::Equal => Text::RACE_LEVEL,
            Ordering::Less => Text::RACE_BEHIND,
        };
        let phrase = Phrase::new(text).number("count", ours.score().abs_diff(rival_score));
        Standing { lead, phrase, rival_score }
    }
}
