//! Talking to a contest's server: which call is wanted now, and what each answer does.

use super::Contest;
use super::standing::{Attempt, Standing};
use crate::app::late_box::LateBox;
use crate::app::menu::replay::Replay;
use crate::app::menu::{Page, State, Subject};
use crate::app::phrase::{Phrase, Text};
use crate::app::tasks::{Task, Timer};
use crate::app::{Model, World, options};
use crate::store::{AttemptState, Kind, SavedGame, Ticket};

/// Between two looks at the table.
const REFRESH_MS: u32 = 10_000;
/// Each failure in a row adds this to the wait, up to [`REFRESH_MS`].
const RETRY_MS: u32 = 1000;
/// The countdown is corrected when it is this far from the server's.
const DRIFT_MS: u64 = 2000;
/// A longer countdown is no news, and is not shown beside the board.
pub const COUNTDOWN_SECONDS: u64 = 7200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    /// Has the browser work out the contest's full address.
    Locate,
    Standing,
    Start,
    HandIn,
    Watch,
    /// Does nothing for this many milliseconds.
    Rest(u32),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Request {
    pub method: &'static str,
    pub address: String,
    pub token: Option<String>,
    /// The one field of its JSON.
    pub body: Option<(&'static str, String)>,
}

pub enum Answer {
    Located {
        address: String,
        pass: Option<String>,
    },
    Standing(Standing),
    Started {
        attempt: Attempt,
        token: String,
    },
    Taken,
    Record(String),
    Rested,
    /// The server's own refusal: one of the codes in `docs/contests.md`, and its English.
    Refused {
        code: String,
        cause: String,
    },
    /// Nothing came, or nothing that a contest's server would send. The status is 0 for nothing.
    Unanswered {
        status: u64,
    },
}

impl Model {
    /// Who the player is to the server.
    pub(super) fn player_token(&self) -> Option<String> {
        let kept = || self.ticket().map(|ticket| ticket.token).filter(|token| !token.is_empty());
        self.contest.as_ref()?.pass.clone().or_else(kept)
    }

    pub fn request(&self, call: Call) -> Option<Request> {
        let contest = self.contest.as_ref()?;
        let address = contest.address.as_deref().unwrap_or_default();
        let at = |path: &str| address.split('#').collect::<Vec<_>>()[0].to_owned() + path;
        let (method, address, token, body) = match call {
            Call::Rest(_) => return None,
            Call::Locate => ("", contest.named.clone(), None, None),
            Call::Standing => ("GET", at("/standing"), self.player_token(), None),
            Call::Watch => ("GET", at("/entries/") + &contest.watched, None, None),
            Call::Start => {
                let name = ("name", contest.name().to_owned());
                ("POST", at("/attempts"), self.player_token(), Some(name))
            }
            Call::HandIn => {
                let Ticket { attempt, token, note, .. } = self.ticket()?;
                ("PUT", at("/attempts/") + &attempt, Some(token), Some(("record", note)))
            }
        };
        Some(Request { method, address, token, body })
    }

    /// One call at a time, so that answers come in order.
    pub(super) fn plan_calls(&mut self, world: &dyn World) {
        let seen = self.ticket().map(|ticket| (ticket.game, ticket.state));
        let (is_shown, tick) = (self.shows_contest(), self.next_tick(world.now()));
        let Some(contest) = &mut self.contest else { return };
        let is_unsent = matches!(seen, Some((_, AttemptState::Unsent)));
        let is_wanted = is_unsent || is_shown && contest.address.is_some();
        if std::mem::replace(&mut contest.seen, seen) != seen || !is_wanted {
            contest.is_resting = false;
        }
        let rest = match contest.failures {
            0 => REFRESH_MS,
            failures => failures.saturating_mul(RETRY_MS).min(REFRESH_MS),
        };
        let call = contest.asked.or(is_wanted.then_some(match () {
            _ if contest.is_resting => Call::Rest(rest),
            _ if is_unsent => Call::HandIn,
            _ => Call::Standing,
        }));
        contest.tasks = call.map(Task::Contest).into_iter().chain(tick).collect();
    }

    /// Comes just after the countdown's next second.
    fn next_tick(&self, now: u64) -> Option<Task> {
        let left = self.ticket_in_play()?.until?.saturating_sub(now);
        let is_far = left > (COUNTDOWN_SECONDS + 60) * 1000 && !self.shows_contest();
        let milliseconds = if is_far { 60_000 } else { (left % 1000) as u32 + 1 };
        Some(Task::Wait { timer: Timer::Countdown, milliseconds })
    }

    pub(in crate::app) fn hear_contest(&mut self, call: Call, answer: Answer, world: &dyn World) {
        let Some(contest) = &mut self.contest else { return };
        contest.asked.take_if(|asked| *asked == call);
        if !matches!(answer, Answer::Rested) {
            let trouble = trouble(&answer, call);
            contest.failures = if trouble.is_some() { contest.failures + 1 } else { 0 };
            contest.trouble = trouble;
        }
        contest.is_resting = contest.trouble.is_some() || call == Call::Standing;
        match answer {
            Answer::Rested => contest.is_resting = false,
            _ if contest.trouble.is_some() => {
                if call == Call::Locate {
                    self.show_contest();
                }
            }
            Answer::Located { address, pass } => {
                (contest.address, contest.pass) = (Some(address), pass);
                self.arrive_at_contest(world);
            }
            Answer::Standing(standing) => self.take_standing(standing, world),
            // The contest is about to end, as the next standing will say.
            Answer::Started { attempt, .. } if attempt.ms_left == Some(0) => {}
            Answer::Started { attempt, token } => {
                count_attempt(contest);
                self.begin_attempt(attempt, token, world);
            }
            Answer::Taken => self.settle_ticket(AttemptState::Accepted, String::new()),
            Answer::Record(record) => self.watch_entry(&record),
            Answer::Refused { code, cause } => self.take_refusal(call, &code, cause),
            Answer::Unanswered { .. } => {}
        }
    }

    /// An address that names a contest opens its page, or goes on with the attempt in play.
    fn arrive_at_contest(&mut self, world: &dyn World) {
        if self.named_contest().is_none() || self.resume_attempt(world) {
            return;
        }
        // Another contest's attempt could not be looked after here.
        if self.store.is_in_play(self.current.id) {
            self.go_home(world);
        }
        if !self.dialog.is_open() {
            self.show_contest();
        }
    }

    fn take_standing(&mut self, standing: Standing, world: &dyn World) {
        let open = standing.you.as_ref().and_then(|you| you.open.as_ref());
        if let (Some(ticket), Some(open)) = (self.ticket_in_play(), open)
            && let (Some(ours), Some(left)) = (ticket.until, open.ms_left)
            && let theirs = world.now().saturating_add(left)
            && ticket.attempt == open.id
            && ours.abs_diff(theirs) > DRIFT_MS
        {
            self.store.keep_ticket(&Ticket { until: Some(theirs), ..ticket });
        }
        if standing.is_closed {
            self.end_attempt();
        }
        if let Some(contest) = &mut self.contest {
            (contest.standing, contest.heard_at) = (Some(standing), world.now());
        }
    }

    fn settle_ticket(&mut self, state: AttemptState, note: String) {
        if let Some(ticket) = self.ticket().filter(|ticket| ticket.state == AttemptState::Unsent) {
            self.store.keep_ticket(&Ticket { state, note, ..ticket });
        }
    }

    fn take_refusal(&mut self, call: Call, code: &str, cause: String) {
        let text = match (call, code) {
            (Call::HandIn, "late") => return self.settle_ticket(AttemptState::Late, String::new()),
            (Call::HandIn, "closed") => {
                return self.settle_ticket(AttemptState::Closed, String::new());
            }
            (Call::HandIn, _) => return self.settle_ticket(AttemptState::Refused, cause),
            // The page says so itself, once it has the standing again.
            (_, "closed" | "used-up") => return,
            (_, "name") => Text::CONTEST_BAD_NAME,
            (_, "sign-in") => Text::CONTEST_SIGN_IN,
            _ => Text::CONTEST_FAILED,
        };
        // A server that was restored from a backup has forgotten the player, who can start afresh.
        if let Some(ticket) = self.ticket().filter(|_| code == "token") {
            self.store.keep_ticket(&Ticket { token: String::new(), ..ticket });
        }
        self.dialog.report = Some(Phrase::new(text).text("value", cause));
    }

    fn watch_entry(&mut self, record: &str) {
        match options::game(record) {
            _ if !self.shows_contest() => {}
            Ok(game) => {
                self.open_page(Page::Replay(Subject::Entry));
                let replay =
                    Replay::new(SavedGame { id: 0, kind: Kind::Watching, clock: None, game });
                if let Some(screen) = self.dialog.screen_mut() {
                    screen.state = State::Replay(LateBox::new(replay));
                }
            }
            Err(fault) => self.dialog.report = Some(fault),
        }
    }
}

/// So that the page is right before the server has been asked again.
fn count_attempt(contest: &mut Contest) {
    let name = contest.name().to_owned();
    contest.typed_name = None;
    if let Some(standing) = &mut contest.standing {
        let you = standing.you.get_or_insert_default();
        (you.used, you.name, you.open, you.is_removed) = (you.used + 1, Some(name), None, false);
    }
}

/// A failure that may pass. Any other refusal is the server's last word.
fn trouble(answer: &Answer, call: Call) -> Option<Phrase> {
    Some(match answer {
        Answer::Unanswered { .. } if call == Call::Locate => Phrase::new(Text::CONTEST_MISSING),
        Answer::Unanswered { status: 0 } => Phrase::new(Text::CONTEST_UNREACHABLE),
        Answer::Unanswered { status: 200 | 404 } => Phrase::new(Text::CONTEST_MISSING),
        Answer::Unanswered { status } => {
            Phrase::new(Text::CAUSE_REFUSED).text("value", format!("HTTP {status}"))
        }
        Answer::Refused { code, cause } => match (code.as_str(), call) {
            ("busy", _) => Phrase::new(Text::CONTEST_BUSY),
            ("missing", Call::Standing) => Phrase::new(Text::CONTEST_MISSING),
            ("broken", _) | (_, Call::Standing) => {
                Phrase::new(Text::CONTEST_FAILED).text("value", cause.clone())
            }
            _ => return None,
        },
        _ => return None,
    })
}
