//! The messages beside the board. None of them covers it or blocks a move.

use super::Model;
use super::phrase::Phrase;
use crate::game::{Origin, Rules};
use crate::store::DERIVED_KEY;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    /// Its class in the style sheet.
    pub tone: &'static str,
    pub title: Option<Phrase>,
    pub text: Vec<Phrase>,
    /// Its buttons, by `data-action`, which is also the key of each label.
    pub actions: &'static [&'static str],
}

impl Model {
    /// How the style sheet should dress the board.
    pub fn mood(&self) -> &'static str {
        match (self.celebrating, self.game().position().is_over()) {
            (true, _) => "won",
            (false, true) => "over",
            (false, false) => "playing",
        }
    }

    /// The key of the line that says what kind of game this is.
    pub fn tip(&self) -> &'static str {
        match (self.game().rules(), self.game().origin()) {
            (Rules::Relentless, _) => "tip-relentless",
            (_, Origin::Daily) => "tip-daily",
            _ if self.game().position().is_won() => "tip-won",
            _ if self.config.page_keys && self.config.storage_key.starts_with(DERIVED_KEY) => {
                "tip-linked"
            }
            _ => "tip",
        }
    }

    pub fn cards(&self) -> Vec<Card> {
        let position = self.game().position();
        let mut cards = Vec::new();
        let mut add = |tone, title: Option<&'static str>, text, actions| {
            cards.push(Card { tone, title: title.map(Phrase::new), text, actions });
        };
        if position.is_over() {
            // The way back needs the room that a title and buttons would take.
            let is_brief = self.way_back.is_some();
            let is_best = position.score() == self.best().max(1) && !is_brief;
            let key = if is_best { "new-best" } else { "final-score" };
            let mut text = vec![Phrase::new(key).number("count", position.score())];
            if self.celebrating || is_brief {
                text.insert(0, Phrase::new("over"));
            }
            let offered = usize::from(!self.config.coach)..1 + usize::from(self.config.share);
            let actions = if is_brief { &[] } else { &["review", "share"][offered] };
            add(self.mood(), (!is_brief).then_some(self.mood()), text, actions);
        } else if self.celebrating {
            add("won", Some("won"), vec![Phrase::new("keep-going")], &["continue"]);
        }
        if self.way_back.is_some() {
            add("offer", None, Vec::new(), &["go-back"]);
        } else if self.can_redo() {
            add("offer", None, Vec::new(), &["redo"]);
        }
        for notice in &self.notices {
            let offers_copy = notice.key.starts_with("unsaved");
            let actions = if offers_copy { &["copy", "dismiss"][..] } else { &["dismiss"] };
            add("notice", None, vec![notice.clone()], actions);
        }
        cards
    }
}
