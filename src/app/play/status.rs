//! The one place for messages: which of them has it, and what it says. None blocks a move.

use super::buttons::Button;
use crate::app::phrase::{Phrase, RulesTexts, Text};
use crate::app::{Date, Model};
use crate::store::{DERIVED_KEY, Kind};

/// Moves made this soon after the win leave its message up.
const WIN_READING_MS: u64 = 4000;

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
    /// The late code did not load, for this cause.
    ScreenFailed(String),
    BadAttribute(Phrase),
    BadLink(Phrase),
}

/// What has the place for messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Tip,
    Offer,
    Won,
    Coach,
    Over,
    Waiting,
    Notice,
}

impl Topic {
    pub fn name(self) -> &'static str {
        ["tip", "offer", "won", "coach", "over", "waiting", "notice"][self as usize]
    }
}

/// A message that a screen reader hears too. Late code adds to that of the ending.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Card {
    pub title: Option<Text>,
    pub text: Vec<Phrase>,
    pub buttons: Vec<Button>,
}

/// The line that names the game on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Banner {
    pub name: Phrase,
    pub leads_home: bool,
}

impl Model {
    pub(in crate::app) fn notify(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
            self.has_new_notice = true;
        }
    }

    /// A notice comes first until the player carries on, and last from then on.
    pub fn topic(&self) -> Topic {
        let has_notice = !self.notices.is_empty();
        match () {
            _ if self.put_off.is_some() => Topic::Waiting,
            _ if has_notice && self.has_new_notice => Topic::Notice,
            _ if self.game().position().is_over() => Topic::Over,
            _ if self.assist.is_at_board() => Topic::Coach,
            _ if self.won_at.is_some() => Topic::Won,
            _ if !self.offers_to_leave().is_empty() => Topic::Offer,
            _ if has_notice && self.rival().is_none() => Topic::Notice,
            _ => Topic::Tip,
        }
    }

    /// Keeps the win on show for a player who presses on at once.
    pub(super) fn note_turn(&mut self, wins: bool, now: u64) {
        self.celebrating = wins;
        let unread = self.won_at.filter(|&then| now.abs_diff(then) < WIN_READING_MS);
        self.won_at = if wins { Some(now) } else { unread };
    }

    /// Somebody who has never scored is shown how to move.
    pub fn is_newcomer(&self) -> bool {
        self.game().last_turn() == 0 && self.best() == 0
    }

    pub fn banner(&self) -> Banner {
        let name = match (self.rival(), self.current.kind) {
            (Some(rival), kind) => {
                let name = if kind.counts() { Text::NAME_RACE } else { Text::NAME_PRACTICE_RACE };
                Phrase::new(name).number("count", rival.position().score())
            }
            (_, Kind::Own) => Phrase::new(RulesTexts::of(self.game().rules()).mode)
                .number("side", self.game().variant().size.side() as u64),
            (_, Kind::Daily) => {
                Phrase::new(Text::NAME_DAILY).text("date", Date::text_in(self.game().seed()).into())
            }
            (_, Kind::Challenge) => Phrase::new(Text::CHALLENGE),
            (_, Kind::Contest) => Phrase::new(Text::CONTEST),
            (_, Kind::Watching) => Phrase::new(Text::NAME_WATCHING),
            (_, Kind::Practice | Kind::Loaded | Kind::Untried) => Phrase::new(Text::PRACTICE),
        };
        Banner { name, leads_home: self.has_way_home() }
    }

    /// How this game is played. It shows while nothing else has the place.
    pub fn tip(&self) -> Phrase {
        let (game, kind) = (self.game(), self.current.kind);
        let is_apart = self.config.page_keys && self.config.storage_key.starts_with(DERIVED_KEY);
        self.with_goal(match RulesTexts::of(game.rules()).tip {
            _ if matches!(self.topic(), Topic::Coach | Topic::Waiting) => Text::LOADING,
            Some(tip) => tip,
            // A friend's link can use up the day's attempt, and must say so.
            _ if kind == Kind::Daily => Text::TIP_DAILY,
            _ if self.rival().is_some() => Text::TIP_RACE,
            _ if kind == Kind::Challenge => {
                return Phrase::new(Text::TIP_SEED).quoting(game.seed().as_str());
            }
            _ if !kind.counts() && self.has_way_home() => Text::TIP_UNCOUNTED,
            _ if self.is_won() => Text::TIP_WON,
            _ if is_apart => Text::TIP_LINKED,
            _ => Text::TIP,
        })
    }

    pub fn card(&self) -> Card {
        let (title, text, buttons) = match self.topic() {
            Topic::Notice => return self.notices_card(),
            Topic::Over => return self.ending(),
            Topic::Won => (Some(Text::WON), Vec::new(), &[Button::Continue][..]),
            Topic::Offer => (None, Vec::new(), self.offers_to_leave()),
            Topic::Tip | Topic::Coach | Topic::Waiting => return Card::default(),
        };
        Card { title, text, buttons: buttons.into() }
    }

    pub(super) fn offers_to_leave(&self) -> &'static [Button] {
        match self.current.kind {
            Kind::Watching if self.dialog.is_open() => &[],
            Kind::Watching => &[Button::Home, Button::Practise],
            // The banner has the way home.
            _ if self.way_back.is_some_and(|id| self.may_open(id))
                && self.way_back != self.home() =>
            {
                &[Button::GoBack]
            }
            _ => &[],
        }
    }

    pub fn is_new_best(&self) -> bool {
        self.game().position().score() == self.best().max(1)
            && self.current.kind.counts()
            && self.offers_to_leave().is_empty()
    }

    fn ending(&self) -> Card {
        let result = if self.is_new_best() { Text::NEW_BEST } else { Text::FINAL_SCORE };
        let mut text = vec![Phrase::new(result).number("count", self.game().position().score())];
        let mut title = Text::OVER;
        if self.won_at.is_some() {
            text.insert(0, Phrase::new(std::mem::replace(&mut title, Text::WON)));
        }
        Card { title: Some(title), text, buttons: Vec::new() }
    }

    /// All of them together, with one button that dismisses them.
    pub(in crate::app) fn notices_card(&self) -> Card {
        let mut card = Card::default();
        for notice in &self.notices {
            let (phrase, button) = match notice {
                Notice::Unsaved => (Phrase::new(Text::UNSAVED), Some(Button::Copy)),
                Notice::UnsavedNewer => (Phrase::new(Text::UNSAVED_NEWER), Some(Button::Copy)),
                Notice::Damaged => (Phrase::new(Text::SAVED_DAMAGED), None),
                Notice::NearlyFull => (Phrase::new(Text::NEARLY_FULL), Some(Button::Export)),
                Notice::Shortened => (Phrase::new(Text::SAVED_SHORTENED), None),
                Notice::ScreenFailed(cause) => {
                    (Phrase::new(Text::SCREEN_FAILED).because(cause), Some(Button::Retry))
                }
                Notice::BadAttribute(phrase) | Notice::BadLink(phrase) => (phrase.clone(), None),
            };
            card.text.push(phrase);
            card.buttons.extend(button);
        }
        card.buttons.push(Button::Dismiss);
        card
    }
}
