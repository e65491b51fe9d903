//! The summary of a game that is over. It loads late.

use super::buttons::Button;
use crate::app::Model;
use crate::app::menu::{Page, links};
use crate::app::phrase::{RulesTexts, Text};
use crate::board::Tile;
use crate::store::Kind;

#[derive(Debug, PartialEq, Eq)]
pub struct Summary {
    pub why: Text,
    /// The score as a percentage of the best, for a game that counts and fell short of it.
    pub share_of_best: Option<u64>,
    pub top: Option<Tile>,
    pub moves: u64,
    pub seconds: Option<u64>,
    /// The main one is first. Undo keeps its place in the toolbar, where it can be pressed again.
    pub buttons: Vec<Button>,
}

impl Model {
    /// `site` is the page that opens shared links. It may be empty.
    pub fn summary(&self, site: &str) -> Summary {
        let (position, best) = (self.game().position(), self.best());
        let is_short = self.current.kind.counts() && position.score() < best;
        Summary {
            why: RulesTexts::of(self.game().rules()).end,
            share_of_best: is_short.then(|| position.score().saturating_mul(100) / best),
            top: position.board().top_tile(),
            moves: position.turn(),
            seconds: self.current.clock.map(|clock| clock.seconds),
            buttons: self.ways_on(site),
        }
    }

    fn ways_on(&self, site: &str) -> Vec<Button> {
        let (has_result, leaving) = (self.rival().is_some(), self.offers_to_leave().first());
        let can_share = self.config.share && !has_result && self.current.kind != Kind::Watching;
        // After an attempt, Play again would pass for another one.
        let is_attempt = self.current.kind == Kind::Contest && self.offers(Page::Contest);
        let again = if is_attempt {
            Some(Button::Contest)
        } else {
            self.config.new.then_some(Button::Again)
        };
        let has_link = links::can_challenge(site, self.game());
        let buttons = [
            has_result.then_some(Button::Result),
            leaving.copied().or(again),
            self.config.coach.then_some(Button::Review),
            can_share.then_some(if has_link { Button::Challenge } else { Button::Share }),
        ];
        buttons.into_iter().flatten().collect()
    }
}
