//! An attempt on the board: its start, its clock and its end.

use game_2048_contest::Attempt;

use super::state::Contest;
use super::status::WayIn;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::page::Page;
use crate::app::phrase::{Phrase, Text};
use crate::app::play::Play;
use crate::app::screens::Dialog;
use crate::game::{Game, Origin};
use crate::library::{AttemptState, Kind, Ticket};

/// A screen reader is told when this many seconds are left.
const WARNING_SECONDS: [u64; 2] = [60, 10];

/// Shows the contest's page in place of any other.
pub fn show_page(play: &mut Play, dialog: &mut Dialog, cx: &mut Context) {
    if dialog.page() != Some(Page::Contest) {
        dialog.clear();
        dialog.open(Page::Contest, play, cx);
    }
}

impl Contest {
    /// Whether New game opens the contest's page, whose buttons end an attempt and start the next.
    pub fn replaces_new_game(&self, play: &Play) -> bool {
        let ticket = self.ticket(&play.library).filter(|it| Some(it.game) == play.on_board.id());
        let can_start_another =
            play.named_contest().is_some() && self.way_in(&play.library) == Some(WayIn::Start);
        ticket.is_some_and(|ticket| ticket.state == AttemptState::InPlay || can_start_another)
    }

    /// Puts a new attempt on the board, and closes the dialog.
    pub(super) fn begin_attempt(
        &self,
        attempt: Attempt,
        token: String,
        play: &mut Play,
        dialog: &mut Dialog,
        cx: &mut Context,
    ) {
        let Some(location) = &self.location else { return };
        let game = Game::new(attempt.rules, attempt.size, attempt.seed, Origin::Seeded);
        let saved = play.new_saved_game(game, Kind::Contest, cx);
        play.library.keep_ticket(
            Ticket {
                address: location.address.clone(),
                token,
                attempt: attempt.id,
                game: saved.id,
                state: AttemptState::InPlay,
                until: attempt.ms_left.map(|left| cx.world.now().saturating_add(left)),
                score: 0,
                note: String::new(),
            },
            cx.world.now(),
        );
        dialog.close(play, cx);
        play.switch_to(saved, cx);
        // The banner leads home, so there is no need to offer "Go back" as well.
        play.forget_previous_game(cx);
    }

    /// Puts the open attempt on the board. Returns whether there is one.
    pub(super) fn resume_attempt(
        &self,
        play: &mut Play,
        dialog: &mut Dialog,
        cx: &mut Context,
    ) -> bool {
        if let Some(ticket) = self.ticket_in_play(&play.library) {
            if Some(ticket.game) != play.on_board.id() {
                play.resume(ticket.game, cx);
            }
            return true;
        }
        let Some(mut attempt) = self.stray_attempt(&play.library).cloned() else { return false };
        let since_heard = cx.world.now().saturating_sub(self.heard_at);
        attempt.ms_left = attempt.ms_left.map(|left| left.saturating_sub(since_heard));
        let token = self.player_token(&play.library).unwrap_or_default();
        self.begin_attempt(attempt, token, play, dialog, cx);
        true
    }

    /// Ends the attempt if its game is over or its time is up.
    pub(super) fn end_attempt_if_due(
        &self,
        play: &mut Play,
        dialog: &mut Dialog,
        cx: &mut Context,
    ) {
        let Some(ticket) = self.ticket_in_play(&play.library) else { return };
        let is_over = play.library.entry(ticket.game).is_some_and(|entry| entry.figures.is_over);
        if is_over || play.library.is_overdue(ticket.game, cx.world.now()) {
            self.end_attempt(play, dialog, cx);
        }
    }

    /// Writes the result into the ticket. The next routine call sends it to the server.
    pub(super) fn end_attempt(&self, play: &mut Play, dialog: &mut Dialog, cx: &mut Context) {
        let Some(ticket) = self.ticket_in_play(&play.library) else { return };
        let Some(saved) = play.library.game(ticket.game) else { return };
        play.library.keep_ticket(
            Ticket {
                state: AttemptState::Unsent,
                score: saved.game.position().score(),
                note: saved.game.record().untimed().to_string(),
                ..ticket
            },
            cx.world.now(),
        );
        show_page(play, dialog, cx);
    }

    /// Tells a screen reader when the countdown passes one of the warnings.
    pub(super) fn warn_of_time(&mut self, play: &Play, cx: &mut Context) {
        let before = self.seen_seconds;
        self.seen_seconds = self.seconds_left(&play.library, cx.world.now());
        if let (Some(before), Some(left)) = (before, self.seen_seconds)
            && WARNING_SECONDS.iter().any(|warning| (left..before).contains(warning))
        {
            let warning = Phrase::new(Text::CONTEST_SECONDS_LEFT).number("count", left);
            cx.effects.push(Effect::Say(vec![warning]));
        }
    }
}
