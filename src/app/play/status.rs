//! The messages beside the board. None of them covers it or blocks a move.

use super::buttons::Button;
use crate::app::phrase::{Phrase, RulesTexts, Text};
use crate::app::{Date, Model};
use crate::store::{DERIVED_KEY, Kind};

/// Something that went wrong. It stays until it is dismissed, or until its cause goes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Unsaved,
    /// A later release has saved here.
    UnsavedNewer,
    Damaged,
    /// The oldest games will make room for new ones.
    NearlyFull,
    /// Games lost their oldest moves to make room.
    Shortened,
    ScreenFailed,
    BadAttribute(Phrase),
    BadLink(Phrase),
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

/// The row above a game that is not simply the player's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Banner {
    pub name: Phrase,
    pub leads_home: bool,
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

    pub fn banner(&self) -> Option<Banner> {
        let name = match (self.rival(), self.current.kind) {
            (Some(rival), kind) => {
                let name = if kind.counts() { Text::NAME_RACE } else { Text::NAME_PRACTICE_RACE };
                Phrase::new(name).number("count", rival.position().score())
            }
            (_, Kind::Own) => return None,
            (_, Kind::Daily) => {
                Phrase::new(Text::NAME_DAILY).text("date", Date::text_in(self.game().seed()).into())
            }
            (_, Kind::Challenge) => Phrase::new(Text::CHALLENGE),
            (_, Kind::Watching) => Phrase::new(Text::NAME_WATCHING),
            (_, Kind::Practice | Kind::Loaded | Kind::Untried) => Phrase::new(Text::PRACTICE),
        };
        Some(Banner { name, leads_home: self.has_way_home() })
    }

    /// The line that says how this game is played.
    pub fn tip(&self) -> Phrase {
        let (game, kind) = (self.game(), self.current.kind);
        let is_apart = self.config.page_keys && self.config.storage_key.starts_with(DERIVED_KEY);
        Phrase::new(match RulesTexts::of(game.rules()).tip {
            Some(tip) => tip,
            // A friend's link can use up the day's attempt, and must say so.
            _ if kind == Kind::Daily => Text::TIP_DAILY,
            _ if self.rival().is_some() => Text::TIP_RACE,
            _ if kind == Kind::Challenge => {
                return Phrase::new(Text::TIP_SEED).quoting(game.seed().as_str());
            }
            _ if !kind.counts() && self.has_way_home() => Text::TIP_UNCOUNTED,
            _ if game.position().is_won() => Text::TIP_WON,
            _ if is_apart => Text::TIP_LINKED,
            _ => Text::TIP,
        })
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
        if self.current.kind == Kind::Watching {
            if self.assist.autoplay.is_none() && !self.dialog.is_open() {
                cards.push(offer(&[Button::Home, Button::Practise]));
            }
        } else if self.offers_way_back() {
            cards.push(offer(&[Button::GoBack]));
        } else if self.can_redo() {
            cards.push(offer(&[Button::Redo]));
        }
        for notice in &self.notices {
            cards.push(notice.card());
        }
        cards
    }

    /// The banner has the way home.
    fn offers_way_back(&self) -> bool {
        self.way_back.is_some() && self.way_back != self.home()
    }

    fn ending(&self) -> Card {
        let score = self.game().position().score();
        // The way back needs the room that a title and buttons would take.
        let is_brief = self.offers_way_back() || self.current.kind == Kind::Watching;
        let is_best = score == self.best().max(1) && self.current.kind.counts() && !is_brief;
        let result = if is_best { Text::NEW_BEST } else { Text::FINAL_SCORE };
        let mut text = vec![Phrase::new(result).number("count", score)];
        if self.celebrating || is_brief {
            text.insert(0, Phrase::new(Text::OVER));
        }
        let buttons: &[_] = match (self.config.coach && !is_brief, self.config.share && !is_brief) {
            _ if self.rival().is_some() => &[Button::Result],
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
            Self::NearlyFull => Phrase::new(Text::NEARLY_FULL),
            Self::Shortened => Phrase::new(Text::SAVED_SHORTENED),
            Self::ScreenFailed => Phrase::new(Text::SCREEN_FAILED),
            Self::BadAttribute(phrase) | Self::BadLink(phrase) => phrase.clone(),
        };
        let buttons: &[_] = match self {
            Self::Unsaved | Self::UnsavedNewer => &[Button::Copy, Button::Dismiss],
            Self::NearlyFull => &[Button::Export, Button::Dismiss],
            _ => &[Button::Dismiss],
        };
        Card { tone: Tone::Notice, title: None, text: vec![phrase], buttons }
    }
}
