//! Which pages the player is offered.

use std::ops::Range;

use super::state::Play;
use crate::app::attributes::Attribute;
use crate::app::page::{Page, Subject};
use crate::game::Rules;
use crate::library::{Kind, Shelf};

/// The turns of a player's first game during which the first lesson is offered.
const LESSON_OFFER_TURNS: Range<u64> = 3..15;

impl Play {
    /// Whether `without`, `locked` and a contest allow this page.
    pub fn offers(&self, page: Page) -> bool {
        let features = self.config.features;
        match page {
            _ if self.would_help_attempt(page) => false,
            Page::Contest => {
                self.activity.has_contest
                    || self.named_contest().is_some()
                    || self
                        .on_board
                        .id()
                        .is_some_and(|id| self.library.ticket_of_game(id).is_some())
            }
            Page::Share(_) | Page::QrCode => features.share,
            Page::Autoplay => features.coach,
            Page::Today | Page::Variants | Page::SetUp => !self.config.locked,
            Page::Lessons | Page::Puzzles | Page::Exercise(_) => features.learn,
            Page::Drills | Page::Drill(_) | Page::DrillForm => features.learn,
            _ => true,
        }
    }

    /// Whether the site is on a contest server, where a race can be joined with a code.
    pub fn can_join_race(&self) -> bool {
        self.config.attributes.get(Attribute::Races).is_some()
            && self.config.is_site
            && !self.is_dealt_by_server()
    }

    /// Whether that server lets any visitor start a race.
    pub fn can_start_race(&self) -> bool {
        self.can_join_race() && self.config.attributes.get(Attribute::Races) == Some("open")
    }

    /// Whether files that are dropped on the game are imported.
    pub fn takes_dropped_files(&self) -> bool {
        !self.config.locked && !self.is_paused() && !self.is_competing()
    }

    /// During a contest's attempt there is no coach, and no copy of the game to rehearse on.
    fn would_help_attempt(&self, page: Page) -> bool {
        let game = match page {
            Page::Share(Subject::Saved(id) | Subject::Ending(id)) => Some(id),
            Page::Share(Subject::Current) => self.on_board.id(),
            // Any game's analysis can be steered to the attempt's position, and so can a drill.
            Page::Analysis(_) | Page::SetUp | Page::Drills | Page::Drill(_) | Page::DrillForm
                if self.library.has_recent_attempt() =>
            {
                return true;
            }
            Page::Analysis(Subject::Saved(id) | Subject::Ending(id)) => Some(id),
            Page::Analysis(_) => self.on_board.id(),
            Page::Autoplay | Page::Today | Page::Variants | Page::SetUp => self.on_board.id(),
            Page::Lessons | Page::Puzzles | Page::Exercise(_) => self.on_board.id(),
            Page::Drills | Page::Drill(_) | Page::DrillForm => self.on_board.id(),
            _ => None,
        };
        game.is_some_and(|id| self.library.is_in_play(id))
    }

    /// Whether to invite the player to the first lesson. Nothing is saved for this: the offer goes
    /// when the game goes on, or once another game or a lesson has been played.
    pub fn offers_first_lesson(&self) -> bool {
        let game = self.game();
        self.config.features.learn
            && LESSON_OFFER_TURNS.contains(&game.position().turn())
            && game.last_turn() < LESSON_OFFER_TURNS.end
            && game.rules() == Rules::Classic
            && self.on_board.kind() == Kind::Own
            && game.position().score() == self.best()
            && self.has_read_history()
            && self.library.history().take(2).count() == 1
            && self.library.shelf(Shelf::Lesson).is_empty()
    }
}
