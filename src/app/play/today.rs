//! How the site leads a player to the day's game and puzzle. An embedded game does none of this.

use super::state::Play;
use crate::app::attributes::Attribute;
use crate::app::context::Context;
use crate::app::date::Date;
use crate::app::page::Page;
use crate::app::streak;
use crate::library::{Kind, Shelf};

#[derive(Default)]
pub(super) struct Today {
    /// The day on which this page last saw the player.
    seen_on: Option<Date>,
    /// The player has neither moved in the day's game nor solved its puzzle.
    is_waiting: bool,
}

impl Play {
    /// Whether the line above the board has its button for Today.
    pub fn shows_today(&self) -> bool {
        self.today.is_waiting && self.on_board.kind() == Kind::Own
    }

    pub(super) fn note_whether_today_waits(&mut self, cx: &Context) {
        let is_kept =
            |day: Date| self.daily_attempt(&day.daily_seed()).is_some() || self.has_solved(day);
        self.today.is_waiting =
            self.config.is_site && self.is_ready() && !is_kept(cx.world.today());
    }

    pub(super) fn has_solved(&self, day: Date) -> bool {
        streak::has_solved_puzzle_of(day, &self.library)
    }

    /// Opens Today if no game is in progress: when the page loads, and when it wakes on a later day.
    /// `is_acting` says that the player is doing something, which must not be interrupted.
    pub(super) fn greet(&mut self, is_acting: bool, cx: &mut Context) {
        if !self.config.is_site || !(is_acting || self.is_ready()) {
            return;
        }
        let today = cx.world.today();
        let is_due = match self.today.seen_on.replace(today) {
            None => !self.is_opened_by_link(),
            Some(day) => day != today,
        };
        if is_due && !is_acting && self.is_between_games() && self.has_played_before() {
            self.open_page(Page::Today, cx);
        }
    }

    fn is_opened_by_link(&self) -> bool {
        let config = &self.config;
        config.options.fingerprint().is_some()
            || config.is_pinned()
            || config.attributes.has(Attribute::Challenge)
    }

    /// Whether no game is in progress, and nothing else needs the screen.
    fn is_between_games(&self) -> bool {
        !self.has_game_in_progress()
            && self.takes_input()
            && !self.notices.has_unread()
            && !self.offers(Page::Contest)
    }

    /// A new game with no move is not in progress, unless it still offers the way back to one that is.
    pub fn has_game_in_progress(&self) -> bool {
        let entry = self.on_board.id().and_then(|id| self.library.entry(id));
        let is_unused = entry.is_some_and(|it| it.kind == Kind::Own && it.is_untouched());
        !(is_unused || self.is_over()) || !self.ways_to_leave().is_empty()
    }

    fn has_played_before(&self) -> bool {
        self.library.history().next().is_some() || !self.library.shelf(Shelf::Day).is_empty()
    }
}
