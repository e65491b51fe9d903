//! The words around the board: the banner above it, and the one message area below it.
//! No message ever blocks a move.

use super::notices::Notice;
use super::state::Play;
use crate::app::date::Date;
use crate::app::input::buttons::Button;
use crate::app::phrase::{Phrase, RulesTexts, Text};
use crate::library::{Kind, LINK_SAVE};

/// What the message area is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// How this game is played.
    Tip,
    /// Buttons that lead to another game.
    Offer,
    Won,
    Coach,
    Over,
    /// A very long game is being opened.
    Waiting,
    Notice,
}

impl Topic {
    /// The value of `data-topic`, which the style sheet goes by.
    pub fn name(self) -> &'static str {
        match self {
            Self::Tip => "tip",
            Self::Offer => "offer",
            Self::Won => "won",
            Self::Coach => "coach",
            Self::Over => "over",
            Self::Waiting => "waiting",
            Self::Notice => "notice",
        }
    }
}

/// A message with its buttons. A screen reader announces it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Card {
    pub title: Option<Phrase>,
    pub text: Vec<Phrase>,
    pub buttons: Vec<Button>,
}

/// The line that names the game on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Banner {
    pub name: Phrase,
    /// Whether the Home button shows beside it.
    pub leads_home: bool,
}

impl Play {
    /// The most urgent topic. A notice is urgent until the player carries on, and from then on shows
    /// only when there is nothing else to say.
    pub fn topic(&self) -> Topic {
        if self.activity.is_opening_long_game {
            Topic::Waiting
        } else if self.notices.has_unread() {
            Topic::Notice
        } else if self.is_over() {
            Topic::Over
        } else if self.activity.is_coach_at_board {
            Topic::Coach
        } else if self.celebration.is_shown() {
            Topic::Won
        } else if !self.ways_to_leave().is_empty() {
            Topic::Offer
        } else if !self.notices.all().is_empty() && self.rival().is_none() {
            Topic::Notice
        } else {
            Topic::Tip
        }
    }

    /// Somebody who has never scored is shown how to move.
    pub fn is_newcomer(&self) -> bool {
        self.game().last_turn() == 0 && self.best() == 0
    }

    /// A text with its `{goal}` filled in. It also says whether the game counts, because an edition
    /// keeps its own win text for games that do.
    pub fn with_goal(&self, text: Text) -> Phrase {
        let phrase = Phrase::new(text).text("goal", self.goal().value().to_string());
        phrase.number("counts", self.on_board.kind().counts().into())
    }

    pub fn banner(&self) -> Banner {
        let game = self.game();
        let name = match (self.rival(), self.on_board.kind()) {
            (Some(rival), kind) => {
                let name = match kind.counts() {
                    true => self.about_friend(Text::NAME_RACE, Text::NAME_RACE_NAMED),
                    false => Phrase::new(Text::NAME_PRACTICE_RACE),
                };
                name.number("count", rival.position().score())
            }
            (_, Kind::Own) => Phrase::of_variant(game.variant()),
            (_, Kind::Daily) => {
                Phrase::new(Text::NAME_DAILY).text("date", Date::text_in(game.seed()).into())
            }
            (_, Kind::Challenge) => Phrase::new(Text::CHALLENGE),
            (_, Kind::Contest) => Phrase::new(Text::CONTEST),
            (_, Kind::Elsewhere) => Phrase::new(Text::ELSEWHERE),
            (_, Kind::Watching) => Phrase::new(Text::NAME_WATCHING),
            (_, Kind::Practice | Kind::Loaded) => Phrase::new(Text::PRACTICE),
        };
        Banner { name, leads_home: self.has_way_home() }
    }

    /// The line that shows while the message area has no card.
    pub fn tip(&self) -> Phrase {
        let (game, kind) = (self.game(), self.on_board.kind());
        let is_saved_apart =
            self.config.page_keys && self.config.storage_key.starts_with(LINK_SAVE);
        let text = if matches!(self.topic(), Topic::Coach | Topic::Waiting) {
            Text::LOADING
        } else if let Some(tip) = RulesTexts::of(game.rules()).tip {
            tip
        } else if kind == Kind::Daily {
            // It comes before the race's tip, because a friend's link can use up the day's attempt.
            Text::TIP_DAILY
        } else if self.rival().is_some() {
            return self.about_friend(Text::TIP_RACE, Text::TIP_INVITED);
        } else if kind == Kind::Challenge {
            return self.about_friend(Text::TIP_SAME_TILES, Text::TIP_INVITED);
        } else if !kind.counts() && self.has_way_home() {
            Text::TIP_UNCOUNTED
        } else if self.is_won() {
            Text::TIP_WON
        } else if is_saved_apart {
            Text::TIP_LINKED
        } else {
            Text::TIP
        };
        self.with_goal(text)
    }

    pub fn card(&self) -> Card {
        match self.topic() {
            Topic::Notice => self.notices_card(),
            Topic::Over => self.ending_card(),
            Topic::Won => Card {
                title: Some(self.with_goal(Text::WON)),
                text: Vec::new(),
                buttons: vec![Button::Continue],
            },
            Topic::Offer => Card { buttons: self.ways_to_leave().into(), ..Card::default() },
            Topic::Tip | Topic::Coach | Topic::Waiting => Card::default(),
        }
    }

    /// The buttons that lead from a watched game, or back to a game that was just replaced.
    pub(super) fn ways_to_leave(&self) -> &'static [Button] {
        if self.on_board.is_watched() {
            return if self.is_dialog_open() { &[] } else { &[Button::Home, Button::Practise] };
        }
        // The banner already leads home, and a contest has its own line that leads to an attempt.
        let is_attempt =
            |id| self.library.entry(id).is_some_and(|entry| entry.kind == Kind::Contest);
        let can_go_back = |id| self.may_open(id) && Some(id) != self.home() && !is_attempt(id);
        if self.previous_game.is_some_and(can_go_back) { &[Button::GoBack] } else { &[] }
    }

    fn ending_card(&self) -> Card {
        let score = self.game().position().score();
        let result = Phrase::new(Text::FINAL_SCORE).number("count", score);
        // One move can both win the game and end it.
        let (title, text) = if self.celebration.is_shown() {
            (Text::WON, vec![Phrase::new(Text::OVER), result])
        } else {
            (Text::OVER, vec![result])
        };
        Card { title: Some(self.with_goal(title)), text, buttons: Vec::new() }
    }

    /// All the notices together, with one button that dismisses them.
    fn notices_card(&self) -> Card {
        let notices = self.notices.all();
        Card {
            title: None,
            text: notices.iter().map(Notice::phrase).collect(),
            buttons: notices.iter().filter_map(Notice::remedy).chain([Button::Dismiss]).collect(),
        }
    }
}
