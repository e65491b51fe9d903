//! How the site leads a player to the day's game and puzzle. An embedded game does none of this.

use super::state::Play;
use crate::app::attributes::Attribute;
use crate::app::context::Context;
use crate::app::page::Page;
use crate::app::streak;
use crate::library::{Kind, Shelf};

impl Play {
    pub fn shows_today(&self) -> bool {
        self.greeting.has_sign
    }

    /// The sign shows until the day counts, over the player's own game or an earlier day's.
    pub(super) fn update_sign_of_today(&mut self, cx: &Context) {
        let today = cx.world.today();
        let seed = today.daily_seed();
        let kind = self.on_board.kind();
        self.greeting.has_sign = self.config.is_site
            && self.is_ready()
            && (kind == Kind::Own || kind == Kind::Daily && *self.game().seed() != seed)
            && self.daily_attempt(&seed).is_none()
            && !streak::has_solved_puzzle_of(today, &self.library);
    }

    /// The page has loaded or woken. Today is due at a load, and at the first waking of each later day.
    pub(super) fn note_arrival(&mut self, cx: &Context) {
        let today = cx.world.today();
        self.greeting.is_due |= match self.greeting.seen_on.replace(today) {
            None => !self.is_opened_by_link(),
            Some(day) => day != today,
        };
    }

    /// The player is doing something, which Today must not interrupt.
    pub(super) fn note_activity(&mut self, cx: &Context) {
        (self.greeting.seen_on, self.greeting.is_due) = (Some(cx.world.today()), false);
    }

    /// Today opens over any page that was left open overnight, and Back returns to that.
    pub(super) fn open_today_if_due(&mut self, cx: &mut Context) {
        if self.greeting.is_due && self.is_ready() && !cx.world.storage().is_reading() {
            self.greeting.is_due = false;
            if self.config.is_site && self.is_between_games() && self.has_played_before() {
                self.open_page(Page::Today, cx);
            }
        }
    }

    fn is_opened_by_link(&self) -> bool {
        use Attribute::{Challenge, Place, Puzzle, Replay};
        let config = &self.config;
        config.options.fingerprint().is_some()
            || config.is_pinned()
            || [Challenge, Replay, Puzzle, Place].into_iter().any(|it| config.attributes.has(it))
    }

    /// Whether no game is in progress, and nothing else needs the screen.
    fn is_between_games(&self) -> bool {
        !self.has_game_in_progress()
            && !self.is_paused
            && !self.notices.has_unread()
            && !self.offers(Page::Contest)
    }

    /// A new game with no move is not in progress, unless it still offers the way back to one that is.
    pub fn has_game_in_progress(&self) -> bool {
        let entry = self.on_board.id().and_then(|id| self.library.entry(id));
        let is_unused =
            entry.is_some_and(|it| matches!(it.kind, Kind::Own | Kind::Daily) && it.is_untouched());
        !(is_unused || self.is_over()) || !self.ways_to_leave().is_empty()
    }

    fn has_played_before(&self) -> bool {
        self.library.history().next().is_some() || !self.library.shelf(Shelf::Day).is_empty()
    }
}
