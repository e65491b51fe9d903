//! The messages beside the board. None of them covers it or blocks a move.

use super::buttons::Button;
use crate::app::Model;
use crate::app::phrase::{Phrase, RulesTexts, Text};
use crate::game::Origin;
use crate::store::DERIVED_KEY;

/// Something that went wrong. It stays until it is dismissed, or until its cause goes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Unsaved,
    /// A later release has saved here.
    UnsavedNewer,
    Damaged,
    /// Games lost their oldest moves to make room.
    Shortened,
    ScreenFailed,
    BadAttribute(Phrase),
    BadReplay(Phrase),
}

/// How the style sheet dresses the board or a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Playing,
    Won,
    Over,
    Offer,
    Notice,
}

impl Tone {
    pub fn name(self) -> &'static str {
        ["playing", "won", "over", "offer", "notice"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub tone: Tone,
    pub title: Option<Text>,
    pub text: Vec<Phrase>,
    pub buttons: &'static [Button],
}

impl Model {
    pub(in crate::app) fn notify(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    pub fn mood(&self) -> Tone {
        match (self.celebrating, self.game().position().is_over()) {
            (true, _) => Tone::Won,
            (false, true) => Tone::Over,
            (false, false) => Tone::Playing,
        }
    }

    /// The line that says what kind of game this is.
    pub fn tip(&self) -> Text {
        let is_linked = self.config.page_keys && self.config.storage_key.starts_with(DERIVED_KEY);
        match (RulesTexts::of(self.game().rules()).tip, self.game().origin()) {
            (Some(tip), _) => tip,
            (_, Origin::Daily) => Text::TIP_DAILY,
            _ if self.game().position().is_won() => Text::TIP_WON,
            _ if is_linked => Text::TIP_LINKED,
            _ => Text::TIP,
        }
    }

    pub fn cards(&self) -> Vec<Card> {
        let mut cards = Vec::new();
        if self.game().position().is_over() {
            cards.push(self.ending());
        } else if self.celebrating {
            let (text, buttons) = (vec![Phrase::new(Text::KEEP_GOING)], &[Button::Continue]);
            cards.push(Card { tone: Tone::Won, title: Some(Text::WON), text, buttons });
        }
        let offer = |buttons| Card { tone: Tone::Offer, title: None, text: Vec::new(), buttons };
        if self.way_back.is_some() {
            cards.push(offer(&[Button::GoBack]));
        } else if self.can_redo() {
            cards.push(offer(&[Button::Redo]));
        }
        for notice in &self.notices {
            cards.push(notice.card());
        }
        cards
    }

    fn ending(&self) -> Card {
        let score = self.game().position().score();
        // The way back needs the room that a title and buttons would take.
        let is_brief = self.way_back.is_some();
        let is_best = score == self.best().max(1) && !is_brief;
        let result = if is_best { Text::NEW_BEST } else { Text::FINAL_SCORE };
        let mut text = vec![Phrase::new(result).number("count", score)];
        if self.celebrating || is_brief {
            text.insert(0, Phrase::new(Text::OVER));
        }
        let buttons: &[_] = match (self.config.coach && !is_brief, self.config.share && !is_brief) {
            (true, true) => &[Button::Review, Button::Share],
            (true, false) => &[Button::Review],
            (false, true) => &[Button::Share],
            (false, false) => &[],
        };
        let title = if self.celebrating { Text::WON } else { Text::OVER };
        Card { tone: self.mood(), title: (!is_brief).then_some(title), text, buttons }
    }
}

impl Notice {
    fn card(&self) -> Card {
        let phrase = match self {
            Self::Unsaved => Phrase::new(Text::UNSAVED),
            Self::UnsavedNewer => Phrase::new(Text::UNSAVED_NEWER),
            Self::Damaged => Phrase::new(Text::SAVED_DAMAGED),
            Self::Shortened => Phrase::new(Text::SAVED_SHORTENED),
            Self::ScreenFailed => Phrase::new(Text::SCREEN_FAILED),
            Self::BadAttribute(phrase) | Self::BadReplay(phrase) => phrase.clone(),
        };
        let buttons: &[_] = match self {
            Self::Unsaved | Self::UnsavedNewer => &[Button::Copy, Button::Dismiss],
            _ => &[Button::Dismiss],
        };
        Card { tone: Tone::Notice, title: None, text: vec![phrase], buttons }
    }
}
