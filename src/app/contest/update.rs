//! The contest's messages, and which call to the server is due.

use game_2048_contest::{HandIn, StartAttempt};

use super::attempt::show_page;
use super::calls::{self, Call, Location};
use super::state::Contest;
use super::status::WayIn;
use crate::app::context::Context;
use crate::app::page::Page;
use crate::app::phrase::{Phrase, Text};
use crate::app::play::Play;
use crate::app::screens::Dialog;
use crate::app::task::{HttpRequest, HttpResponse, Task, Timer};
use crate::library::{AttemptState, Library, Ticket};

/// The pause between two looks at the table.
const REFRESH_MS: u32 = 10_000;
/// Each failure in a row adds this to the pause before the next try, up to [`REFRESH_MS`].
const RETRY_MS: u32 = 1000;
/// A countdown shows beside the board only when at most this much time is left.
pub const COUNTDOWN_SECONDS: u64 = 7200;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Act(Action),
    /// `None` if what the host gave is not the address of a contest.
    Located(Option<Location>),
    /// The response to the call that is under way. `None` if nothing came.
    Answered(Option<HttpResponse>),
    /// The pause before the next call is over.
    Rested,
}

/// What the player does on the contest's page.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    TypeName(String),
    /// Starts an attempt, or goes back to the one that is open.
    Play,
    /// Ends the attempt where it stands.
    HandIn,
    /// Opens the replay of the entry with this id.
    Watch(String),
    Retry,
}

/// Creates, replaces or drops the model's `Contest`, to match the attribute and the board. Then it
/// ends an overdue attempt and plans the next call. Every update ends with this.
pub fn reconcile(
    slot: &mut Option<Contest>,
    play: &mut Play,
    dialog: &mut Dialog,
    cx: &mut Context,
) {
    let wanted = wanted_contest(slot.as_ref(), play, dialog);
    if wanted.as_ref() != slot.as_ref().map(|contest| &contest.named) {
        *slot = wanted.map(|named| Contest {
            named,
            requested: Some(Call::Locate),
            ..Contest::default()
        });
    }
    if let Some(contest) = slot {
        contest.end_attempt_if_due(play, dialog, cx);
        contest.warn_of_time(play, cx);
        let is_shown = dialog.page() == Some(Page::Contest);
        contest.plan_call(is_shown, &play.library);
        contest.tick = contest.next_tick(is_shown, &play.library, cx.world.now());
    }
}

/// The contest that the host names, or else the one that the game on the board belongs to.
fn wanted_contest(current: Option<&Contest>, play: &Play, dialog: &Dialog) -> Option<String> {
    let of_game = || play.library.ticket_of_game(play.on_board.id()?).cloned();
    // The contest stays until its result is accepted or refused, even if the player switches games.
    let is_unsettled = |ticket: &Ticket| {
        matches!(ticket.state, AttemptState::InPlay | AttemptState::Unsent)
            || dialog.has(Page::Contest)
    };
    let unsettled = || current?.ticket(&play.library).filter(is_unsettled);
    let of_ticket = || of_game().or_else(unsettled).map(|ticket| ticket.address);
    play.named_contest().map(str::to_owned).or_else(of_ticket)
}

impl Contest {
    pub fn update(
        &mut self,
        message: Message,
        play: &mut Play,
        dialog: &mut Dialog,
        cx: &mut Context,
    ) {
        match message {
            Message::Act(action) => self.act(action, play, dialog, cx),
            Message::Located(location) => {
                self.finish_call();
                self.note_trouble(location.is_none().then(|| Phrase::new(Text::CONTEST_MISSING)));
                self.location = location;
                self.arrive(play, dialog, cx);
            }
            Message::Answered(response) => {
                let Some(call) = self.finish_call() else { return };
                match calls::read(&call, response) {
                    Ok(answer) => {
                        self.note_trouble(None);
                        self.is_resting = call == Call::Standing;
                        self.take_answer(&call, answer, play, dialog, cx);
                    }
                    Err(trouble) => self.note_trouble(Some(trouble)),
                }
            }
            Message::Rested => {
                self.finish_call();
                self.is_resting = false;
            }
        }
    }

    fn act(&mut self, action: Action, play: &mut Play, dialog: &mut Dialog, cx: &mut Context) {
        dialog.report = None;
        match action {
            Action::TypeName(name) => self.typed_name = Some(name),
            Action::Play => match self.way_in(&play.library) {
                Some(WayIn::Resume) => {
                    self.resume_attempt(play, dialog, cx);
                    dialog.close(play, cx);
                }
                Some(WayIn::Start) if self.name().trim().is_empty() => {
                    dialog.report = Some(Phrase::new(Text::CONTEST_BAD_NAME))
                }
                Some(WayIn::Start) => self.requested = Some(Call::Start),
                Some(WayIn::Barred(_)) | None => {}
            },
            Action::HandIn => self.end_attempt(play, dialog, cx),
            Action::Watch(entry) => _ = self.requested.get_or_insert(Call::Watch(entry)),
            Action::Retry => self.is_resting = false,
        }
    }

    /// Runs once the contest's address is known. If the host named the contest, this resumes the
    /// open attempt or else shows the contest's page.
    fn arrive(&self, play: &mut Play, dialog: &mut Dialog, cx: &mut Context) {
        if self.location.is_none() {
            return show_page(play, dialog, cx);
        }
        if play.named_contest().is_none() || self.resume_attempt(play, dialog, cx) {
            return;
        }
        // The board holds an attempt in some other contest, whose clock nothing would watch here.
        if play.on_board.id().is_some_and(|id| play.library.is_in_play(id)) {
            play.go_home(cx);
        }
        if !dialog.is_open() {
            show_page(play, dialog, cx);
        }
    }

    /// Returns the call that was under way.
    fn finish_call(&mut self) -> Option<Call> {
        let (call, _) = self.under_way.take()?;
        self.requested.take_if(|requested| *requested == call);
        Some(call)
    }

    fn note_trouble(&mut self, trouble: Option<Phrase>) {
        self.failures = if trouble.is_some() { self.failures + 1 } else { 0 };
        self.is_resting = trouble.is_some();
        self.trouble = trouble;
    }

    /// What the player has asked for goes first. Otherwise an unsent result is sent, or the table
    /// is kept fresh while it is on show.
    fn plan_call(&mut self, is_shown: bool, library: &Library) {
        let ticket = self.ticket(library).map(|ticket| (ticket.game, ticket.state));
        let is_unsent = matches!(ticket, Some((_, AttemptState::Unsent)));
        let has_routine = is_unsent || (is_shown && self.location.is_some());
        if ticket != self.seen_ticket || !has_routine {
            self.is_resting = false;
        }
        self.seen_ticket = ticket;

        let routine = match (self.is_resting, self.failures) {
            (true, 0) => Call::Rest(REFRESH_MS),
            (true, failures) => Call::Rest(failures.saturating_mul(RETRY_MS).min(REFRESH_MS)),
            (false, _) if is_unsent => Call::HandIn,
            (false, _) => Call::Standing,
        };
        let call = self.requested.clone().or(has_routine.then_some(routine));
        if call.as_ref() != self.under_way.as_ref().map(|(call, _)| call) {
            self.under_way =
                call.and_then(|call| Some((call.clone(), self.task_for(call, library)?)));
        }
    }

    fn task_for(&self, call: Call, library: &Library) -> Option<Task> {
        let request = |method, path: &str, token, body| {
            let base = self.location.as_ref()?.address.split('#').next()?;
            Some(Task::CallContest(HttpRequest {
                method,
                address: format!("{base}{path}"),
                token,
                body,
            }))
        };
        match call {
            Call::Locate => Some(Task::LocateContest(self.named.clone())),
            Call::Rest(milliseconds) => {
                Some(Task::Wait { timer: Timer::ContestRest, milliseconds })
            }
            Call::Standing => request("GET", "/standing", self.player_token(library), None),
            Call::Watch(entry) => request("GET", &format!("/entries/{entry}"), None, None),
            Call::Start => {
                let body = serde_json::to_string(&StartAttempt { name: Some(self.name().into()) });
                request("POST", "/attempts", self.player_token(library), body.ok())
            }
            Call::HandIn => {
                let Ticket { attempt, token, note, .. } = self.ticket(library)?;
                let body = serde_json::to_string(&HandIn { record: note });
                request("PUT", &format!("/attempts/{attempt}"), Some(token), body.ok())
            }
        }
    }

    /// A timer that runs out just after the countdown's next second. While the countdown is hidden,
    /// once a minute is enough.
    fn next_tick(&self, is_shown: bool, library: &Library, now: u64) -> Option<Task> {
        let left = self.ticket_in_play(library)?.until?.saturating_sub(now);
        let is_hidden = left > (COUNTDOWN_SECONDS + 60) * 1000 && !is_shown;
        let milliseconds = if is_hidden { 60_000 } else { (left % 1000) as u32 + 1 };
        Some(Task::Wait { timer: Timer::Countdown, milliseconds })
    }
}
