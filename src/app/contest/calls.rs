//! The HTTP requests that the page makes to a contest's server, and what their answers do.

use game_2048_contest::{
    AttemptStarted, ContestInfo, EntryRecord, Refusal, RefusalCode, StartAttempt, Transfer,
    Transferred,
};
use serde_json::from_str;

use super::state::{Call, Contest};
use crate::app::context::Context;
use crate::app::options;
use crate::app::page::{Page, Subject};
use crate::app::phrase::{Phrase, Text};
use crate::app::play::Play;
use crate::app::screens::analysis::Analysis;
use crate::app::screens::game_copy::GameCopy;
use crate::app::screens::{Dialog, Screen};
use crate::app::task::{HttpRequest, HttpResponse, Task};
use crate::library::{Library, Ticket};

const OK: u16 = 200;
const NOT_FOUND: u16 = 404;

impl Contest {
    pub(super) fn make_call(&mut self, call: Call, library: &Library) {
        let (method, path, token) = match &call {
            Call::Diagnose => ("GET", String::new(), None),
            Call::Watch(entry) => ("GET", format!("/entries/{entry}"), None),
            Call::OfferTransfer => {
                ("POST", "/transfers".into(), self.ticket(library).map(|it| it.token))
            }
            Call::TakeTransfer(code) => ("POST", format!("/transfers/{code}"), None),
            Call::Start(request) => {
                // A guest's token is in the body.
                let pass = self.location.as_ref().and_then(|it| it.pass.clone());
                ("POST", "/attempts".into(), pass.filter(|_| request.token.is_none()))
            }
        };
        let body =
            if let Call::Start(body) = &call { serde_json::to_string(body).ok() } else { None };
        let address = format!("{}{path}", self.address().unwrap_or_default());
        self.call = Some((call, Task::CallContest(HttpRequest { method, address, token, body })));
    }

    /// A guest chooses their token before they ask. So if the answer is lost, asking again finds the same
    /// player, and takes up the same attempt.
    pub(super) fn ask_to_start(&mut self, library: &mut Library, cx: &Context) {
        let random = || format!("{:016x}{:016x}", cx.world.random(), cx.world.random());
        let token = match self.ticket(library) {
            _ if self.is_signed() => None,
            _ if self.is_changing_player => {
                Some(self.next_players_token.get_or_insert_with(random).clone())
            }
            Some(ticket) => Some(ticket.token),
            None => {
                let token = random();
                self.save_token(token.clone(), library, cx);
                Some(token)
            }
        };
        let name = Some(self.typed_name.clone());
        self.make_call(Call::Start(StartAttempt { name, resume: true, token }), library);
    }

    /// `response` is `None` if nothing came.
    pub(super) fn take_response(
        &mut self,
        response: Option<HttpResponse>,
        play: &mut Play,
        dialog: &mut Dialog,
        cx: &mut Context,
    ) {
        let Some((call, _)) = self.call.take() else { return };
        let refusal = response.as_ref().and_then(|it| from_str::<Refusal>(&it.body).ok());
        let is_gone = refusal.is_some_and(|refusal| refusal.code == RefusalCode::Missing);
        let outcome = body_of(response, &call).and_then(|body| {
            // Something else has answered, such as a hotel's page for logging in.
            self.take_body(&call, &body, play, dialog, cx)
                .map_err(|_| Phrase::new(Text::CONTEST_MISSING))
        });
        if call != Call::Diagnose {
            dialog.report = outcome.err();
        } else if !self.connection.is_ready() {
            // A server that has only just come back answers too, so one failed socket proves nothing.
            let is_blocked = self.connection.failures > 1;
            let text = if is_blocked { Text::CONTEST_BLOCKED } else { Text::CONTEST_UNREACHABLE };
            self.trouble = Some(outcome.err().unwrap_or(Phrase::new(text)));
            // A room of friends is deleted some hours after it was opened.
            if is_gone {
                self.standing = None;
                if self.ticket_in_play(&play.library).is_some() {
                    self.end_attempt(play, dialog, cx);
                }
            }
        }
    }

    fn take_body(
        &mut self,
        call: &Call,
        body: &str,
        play: &mut Play,
        dialog: &mut Dialog,
        cx: &mut Context,
    ) -> serde_json::Result<()> {
        match call {
            Call::Diagnose => _ = from_str::<ContestInfo>(body)?,
            Call::Start(_) => {
                self.become_player(from_str::<AttemptStarted>(body)?.token, &mut play.library, cx);
                self.is_entering = true;
            }
            Call::TakeTransfer(_) => {
                self.become_player(from_str::<Transferred>(body)?.token, &mut play.library, cx);
            }
            Call::OfferTransfer => self.transfer_code = Some(from_str::<Transfer>(body)?.code),
            Call::Watch(_) => watch_entry(&from_str::<EntryRecord>(body)?.record, play, dialog, cx),
        }
        Ok(())
    }

    pub(super) fn save_token(&mut self, token: String, library: &mut Library, cx: &Context) {
        let address = self.location.as_ref().map(|it| it.address.clone()).unwrap_or_default();
        let ticket = self.ticket(library).unwrap_or(Ticket { address, ..Ticket::default() });
        self.seen_ticket = Some((token.clone(), ticket.attempt.clone()));
        library.keep_ticket(Ticket { token, ..ticket }, cx.world.now());
    }

    /// Opens a new socket with the token. That socket then brings the player's game.
    fn become_player(&mut self, token: String, library: &mut Library, cx: &Context) {
        self.save_token(token, library, cx);
        self.connection.close();
        (self.is_changing_player, self.next_players_token, self.transfer_code) =
            (false, None, None);
        self.typed_name.clear();
    }
}

/// The body of a good response, or else what to tell the player.
fn body_of(response: Option<HttpResponse>, call: &Call) -> Result<String, Phrase> {
    let HttpResponse { status, body } = response.ok_or(Phrase::new(Text::CONTEST_UNREACHABLE))?;
    if status == OK {
        return Ok(body);
    }
    Err(match (from_str(&body), call) {
        (_, Call::TakeTransfer(_)) if status == NOT_FOUND => Phrase::new(Text::CONTEST_BAD_CODE),
        (Ok(refusal), _) => explain(refusal),
        _ if status == NOT_FOUND => Phrase::new(Text::CONTEST_MISSING),
        _ => Phrase::new(Text::CAUSE_REFUSED).text("value", format!("HTTP {status}")),
    })
}

pub(super) fn explain(refusal: Refusal) -> Phrase {
    let text = match refusal.code {
        RefusalCode::Closed => Text::CONTEST_CLOSED,
        RefusalCode::UsedUp => Text::CONTEST_USED_UP,
        RefusalCode::Name => Text::CONTEST_BAD_NAME,
        RefusalCode::NameTaken => Text::CONTEST_NAME_TAKEN,
        RefusalCode::SignIn => Text::CONTEST_SIGN_IN,
        RefusalCode::Removed => Text::CONTEST_YOU_REMOVED,
        RefusalCode::Locked => Text::CONTEST_LOCKED,
        RefusalCode::Full => Text::CONTEST_FULL,
        RefusalCode::Busy => Text::CONTEST_BUSY,
        RefusalCode::Missing => Text::CONTEST_MISSING,
        _ => Text::CONTEST_FAILED,
    };
    Phrase::new(text).text("value", refusal.cause)
}

/// Opens the analysis of an entry, unless the player has left the table meanwhile.
fn watch_entry(record: &str, play: &mut Play, dialog: &mut Dialog, cx: &mut Context) {
    if let (Some(Page::Contest), Ok(game)) = (dialog.page(), options::game(record)) {
        let analysis = Box::new(Analysis::from_start(GameCopy::watched(game)));
        dialog.push(Screen::Analysis(Subject::Unsaved, analysis), play, cx);
    }
}
