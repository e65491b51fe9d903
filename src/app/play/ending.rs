//! The summary of a game that is over.

use super::state::Play;
use crate::app::input::buttons::Button;
use crate::app::links;
use crate::app::page::Page;
use crate::app::phrase::{RulesTexts, Text};
use crate::board::Tile;
use crate::library::Kind;

#[derive(Debug, PartialEq, Eq)]
pub struct Summary {
    /// Why the game ended.
    pub why: Text,
    /// The score as a percentage of the best, for a game that counts and fell short of it.
    pub share_of_best: Option<u64>,
    pub top: Option<Tile>,
    pub moves: u64,
    pub seconds: Option<u64>,
    /// What to do next, with the main button first. Undo is not here: it stays in the toolbar.
    pub buttons: Vec<Button>,
}

impl Play {
    /// `site` is the page that opens shared links. It may be empty.
    pub fn summary(&self, site: &str) -> Summary {
        let (position, best) = (self.game().position(), self.best());
        let fell_short = self.on_board.kind().counts() && position.score() < best;
        Summary {
            why: RulesTexts::of(self.game().rules()).end,
            share_of_best: fell_short.then(|| position.score().saturating_mul(100) / best),
            top: position.board().top_tile(),
            moves: position.turn(),
            seconds: self
                .on_board
                .saved()
                .and_then(|saved| saved.clock.as_ref())
                .map(|clock| clock.seconds),
            buttons: self.next_steps(site),
        }
    }

    fn next_steps(&self, site: &str) -> Vec<Button> {
        let features = self.config.features;
        let is_race = self.rival().is_some();
        // After a contest's attempt, "Play again" would look like another attempt.
        let again = if self.on_board.kind() == Kind::Contest && self.offers(Page::Contest) {
            Some(Button::Contest)
        } else {
            features.new_game.then_some(Button::Again)
        };
        let can_share = features.share && !is_race && !self.on_board.is_watched();
        let share =
            if links::can_challenge(site, self.game()) { Button::Challenge } else { Button::Share };
        let buttons = [
            is_race.then_some(Button::Result),
            self.ways_to_leave().first().copied().or(again),
            features.coach.then_some(Button::Analyse),
            can_share.then_some(share),
        ];
        buttons.into_iter().flatten().collect()
    }
}
