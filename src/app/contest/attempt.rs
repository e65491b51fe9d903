//! An attempt on the board: its start, its clock and its end.

use super::standing::Attempt;
use super::telling::WayIn;
use crate::app::phrase::{Phrase, Text};
use crate::app::{Command, Effect, Event, Model, World};
use crate::game::{Game, Origin};
use crate::store::{AttemptState, Kind, Ticket};

/// A screen reader is told when this many seconds are left.
const WARNINGS: [u64; 2] = [60, 10];

impl Model {
    pub(super) fn begin_attempt(&mut self, attempt: Attempt, token: String, world: &dyn World) {
        let Some(address) = self.contest.as_ref().and_then(|it| it.address.clone()) else { return };
        let Attempt { id, seed, variant, ms_left } = attempt;
        let game = Game::new(variant.rules, variant.size, seed, Origin::Seeded);
        let saved = self.identify(game, Kind::Contest, world);
        self.store.keep_ticket(&Ticket {
            address,
            token,
            attempt: id,
            game: saved.id,
            state: AttemptState::InPlay,
            until: ms_left.map(|left| world.now().saturating_add(left)),
            score: 0,
            note: String::new(),
        });
        self.close_dialog();
        self.switch_to(saved, world);
        // The banner has the way home, and an earlier attempt is nothing to go back to.
        self.way_back = None;
        self.claim();
    }

    /// The ticket, while its game can be played on.
    pub fn ticket_in_play(&self) -> Option<Ticket> {
        let is_there = |ticket: &Ticket| self.store.variant_of(ticket.game).is_some();
        self.ticket().filter(|ticket| ticket.state == AttemptState::InPlay && is_there(ticket))
    }

    /// An attempt that the server holds open and that has no game here. Its answer was lost, it
    /// was left without a move, or a signed player began it elsewhere.
    pub(super) fn stray_attempt(&self) -> Option<&Attempt> {
        let open = self.contest.as_ref()?.standing.as_ref()?.you.as_ref()?.open.as_ref()?;
        let has_ended = self.ticket().is_some_and(|ticket| {
            ticket.state == AttemptState::Unsent
                || ticket.attempt == open.id && ticket.state != AttemptState::InPlay
        });
        (!has_ended && self.ticket_in_play().is_none()).then_some(open)
    }

    /// Puts the open attempt on the board. Returns whether there is one.
    pub(super) fn resume_attempt(&mut self, world: &dyn World) -> bool {
        if let Some(ticket) = self.ticket_in_play() {
            if ticket.game != self.current.id {
                self.resume(ticket.game, world);
            }
            return true;
        }
        let Some(mut attempt) = self.stray_attempt().cloned() else { return false };
        let since = self.contest.as_ref().map_or(0, |it| world.now().saturating_sub(it.heard_at));
        attempt.ms_left = attempt.ms_left.map(|left| left.saturating_sub(since));
        self.begin_attempt(attempt, self.player_token().unwrap_or_default(), world);
        true
    }

    /// `None` without a time limit. It reaches 0 only when the time is up.
    pub fn seconds_left(&self, now: u64) -> Option<u64> {
        Some(self.ticket_in_play()?.until?.saturating_sub(now).div_ceil(1000))
    }

    pub(super) fn end_attempt_if_due(&mut self, world: &dyn World) {
        let Some(ticket) = self.ticket_in_play() else { return };
        let is_over = self.store.head(ticket.game).is_some_and(|head| head.over);
        if is_over || self.seconds_left(world.now()) == Some(0) {
            self.end_attempt();
        }
    }

    /// Seals the result, which [`plan_calls`](Self::plan_calls) then sends.
    pub(super) fn end_attempt(&mut self) {
        let Some(ticket) = self.ticket_in_play() else { return };
        let Some(saved) = self.store.game(ticket.game) else { return };
        let (position, note) = (saved.game.position(), saved.game.record().to_string());
        let score = position.score();
        self.store.keep_ticket(&Ticket { state: AttemptState::Unsent, score, note, ..ticket });
        self.show_contest();
    }

    pub(super) fn count_down(&mut self, world: &dyn World) {
        let left = self.seconds_left(world.now());
        let Some(contest) = &mut self.contest else { return };
        let (Some(before), Some(left)) = (std::mem::replace(&mut contest.seconds_left, left), left)
        else {
            return;
        };
        if WARNINGS.iter().any(|warning| (left..before).contains(warning)) {
            let warning = Phrase::new(Text::CONTEST_SECONDS_LEFT).number("count", left);
            self.effects.push(Effect::Say(vec![warning]));
        }
    }

    /// If so, New game opens the page, whose buttons end an attempt and start the next.
    fn is_new_game_an_attempt(&self) -> bool {
        let Some(ticket) = self.ticket().filter(|it| it.game == self.current.id) else {
            return false;
        };
        ticket.state == AttemptState::InPlay
            || self.named_contest().is_some() && self.way_in() == Some(WayIn::Start)
    }

    /// Returns whether the contest has dealt with the command, which is then not obeyed.
    pub(in crate::app) fn contest_takes(&mut self, command: Command, world: &dyn World) -> bool {
        if command == Command::NewGame && self.is_new_game_an_attempt() {
            self.show_contest();
            return true;
        }
        if !self.is_competing() {
            return false;
        }
        let was_in_play = self.store.is_in_play(self.current.id);
        // The key may have come before the timer.
        self.end_attempt_if_due(world);
        match (command, self.store.is_in_play(self.current.id)) {
            (_, false) if was_in_play => return true,
            // The result is sealed, so play goes on in a copy.
            (Command::Move(_) | Command::KeepMoving(_), false) => {
                self.show(self.identify(self.game().clone(), Kind::Untried, world));
                self.way_back = None;
                self.save(world);
                self.emit(Event::Change);
            }
            _ => {}
        }
        false
    }
}
