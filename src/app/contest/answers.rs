//! What each of the server's answers does.

use game_2048_contest::{AttemptStarted, Refusal, RefusalCode, Standing};

use super::calls::{Answer, Call};
use super::state::Contest;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::options;
use crate::app::page::{Page, Subject};
use crate::app::phrase::{Phrase, Text};
use crate::app::play::Play;
use crate::app::screens::game_copy::GameCopy;
use crate::app::screens::replay::Replay;
use crate::app::screens::{Dialog, Screen};
use crate::library::{AttemptState, Library, Ticket};

/// The countdown is corrected when it is further than this from the server's.
const DRIFT_MS: u64 = 2000;

impl Contest {
    pub(super) fn take_answer(
        &mut self,
        call: &Call,
        answer: Answer,
        play: &mut Play,
        dialog: &mut Dialog,
        cx: &mut Context,
    ) {
        let now = cx.world.now();
        match answer {
            Answer::Standing(standing) => self.take_standing(*standing, play, dialog, cx),
            // The contest is about to end, as the next standing will say.
            Answer::Started(started) if started.attempt.ms_left == Some(0) => {}
            Answer::Started(AttemptStarted { attempt, token }) => {
                self.count_attempt();
                self.begin_attempt(attempt, token, play, dialog, cx);
            }
            Answer::HandedIn => {
                self.settle_ticket(AttemptState::Accepted, "", &mut play.library, now)
            }
            Answer::Record(record) => watch_entry(&record, play, dialog, cx),
            Answer::Refused(refusal) if *call == Call::HandIn => {
                let (state, cause) = match refusal.code {
                    RefusalCode::Late => (AttemptState::Late, ""),
                    RefusalCode::Closed => (AttemptState::Closed, ""),
                    _ => (AttemptState::Refused, refusal.cause.as_str()),
                };
                self.settle_ticket(state, cause, &mut play.library, now);
            }
            Answer::Refused(refusal) => {
                self.report_refusal(refusal, &mut play.library, dialog, now)
            }
        }
    }

    fn take_standing(
        &mut self,
        standing: Standing,
        play: &mut Play,
        dialog: &mut Dialog,
        cx: &mut Context,
    ) {
        let now = cx.world.now();
        cx.effects.extend(standing.warning.clone().map(Effect::Warn));
        if let Some(ticket) = self.ticket_in_play(&play.library)
            && let Some(open) = standing.you.as_ref().and_then(|you| you.open.as_ref())
            && ticket.attempt == open.id
            && let (Some(our_deadline), Some(left)) = (ticket.until, open.ms_left)
            && let servers_deadline = now.saturating_add(left)
            && our_deadline.abs_diff(servers_deadline) > DRIFT_MS
        {
            play.library.keep_ticket(Ticket { until: Some(servers_deadline), ..ticket }, now);
        }
        if standing.contest.is_closed {
            self.end_attempt(play, dialog, cx);
        }
        self.standing = Some(standing);
        self.heard_at = now;
    }

    /// Counts a new attempt at once, so that the page is right before the server is asked again.
    fn count_attempt(&mut self) {
        let name = self.name().to_owned();
        self.typed_name = None;
        if let Some(standing) = &mut self.standing {
            let you = standing.you.get_or_insert_default();
            you.used += 1;
            you.name = Some(name);
            you.open = None;
            you.is_removed = false;
        }
    }

    /// Notes the server's verdict on the result that was sent.
    fn settle_ticket(&self, state: AttemptState, cause: &str, library: &mut Library, now: u64) {
        if let Some(ticket) = self.ticket(library).filter(|it| it.state == AttemptState::Unsent) {
            library.keep_ticket(Ticket { state, note: cause.to_owned(), ..ticket }, now);
        }
    }

    fn report_refusal(
        &self,
        refusal: Refusal,
        library: &mut Library,
        dialog: &mut Dialog,
        now: u64,
    ) {
        let text = match refusal.code {
            // The page says so itself, once it has the standing again.
            RefusalCode::Closed | RefusalCode::UsedUp => return,
            RefusalCode::Name => Text::CONTEST_BAD_NAME,
            RefusalCode::SignIn => Text::CONTEST_SIGN_IN,
            _ => Text::CONTEST_FAILED,
        };
        // A server that was restored from a backup has forgotten the player, who can start afresh.
        if let Some(ticket) = self.ticket(library).filter(|_| refusal.code == RefusalCode::Token) {
            library.keep_ticket(Ticket { token: String::new(), ..ticket }, now);
        }
        dialog.report = Some(Phrase::new(text).text("value", refusal.cause));
    }
}

/// Opens the replay of an entry, unless the player has left the table meanwhile.
fn watch_entry(record: &str, play: &mut Play, dialog: &mut Dialog, cx: &mut Context) {
    if dialog.page() != Some(Page::Contest) {
        return;
    }
    match options::game(record) {
        Ok(game) => {
            let replay = Box::new(Replay::new(GameCopy::watched(game)));
            dialog.push(Screen::Replay(Subject::ContestEntry, replay), play, cx);
        }
        Err(error) => dialog.report = Some(error),
    }
}
