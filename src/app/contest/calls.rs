//! The calls that the page makes to a contest's server, and how their answers are read.

use game_2048_contest::{AttemptStarted, EntryRecord, HandedIn, Refusal, RefusalCode, Standing};
use serde_json::from_str;

use crate::app::phrase::{Phrase, Text};
use crate::app::task::HttpResponse;

const OK: u16 = 200;
const NOT_FOUND: u16 = 404;

/// What the contest is waiting for: a request to its server, or a step before or between those.
/// There is one at a time, so that answers come in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Call {
    /// The browser works out the contest's full address.
    Locate,
    Standing,
    Start,
    HandIn,
    /// Fetches the record of the entry with this id.
    Watch(String),
    /// Nothing is asked for this many milliseconds.
    Rest(u32),
}

/// Where a contest is, and who the player is there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    /// For a signed player it ends in a fragment with their login. That keeps apart the tickets of
    /// people who share a browser.
    pub address: String,
    /// The token that the host site has signed for the player.
    pub pass: Option<String>,
}

pub enum Answer {
    Standing(Box<Standing>),
    Started(AttemptStarted),
    HandedIn,
    Record(String),
    /// The server's last word. Asking again would not help.
    Refused(Refusal),
}

/// Reads the response to a call, which is `None` if nothing came. An error is temporary, so the
/// call will be made again.
pub fn read(call: &Call, response: Option<HttpResponse>) -> Result<Answer, Phrase> {
    let HttpResponse { status, body } = response.ok_or(Phrase::new(Text::CONTEST_UNREACHABLE))?;
    let answer = match call {
        _ if status != OK => from_str(&body).map(Answer::Refused),
        Call::Start => read_started(&body).map(Answer::Started),
        Call::HandIn => from_str(&body).map(|_: HandedIn| Answer::HandedIn),
        Call::Watch(_) => from_str(&body).map(|entry: EntryRecord| Answer::Record(entry.record)),
        Call::Standing | Call::Locate | Call::Rest(_) => from_str(&body).map(Answer::Standing),
    };
    match answer {
        Ok(Answer::Refused(refusal)) => {
            temporary_failure(call, &refusal).map_or(Ok(Answer::Refused(refusal)), Err)
        }
        Ok(answer) => Ok(answer),
        // Something else has answered, such as a hotel's page for logging in.
        Err(_) if status == OK || status == NOT_FOUND => Err(Phrase::new(Text::CONTEST_MISSING)),
        Err(_) => Err(Phrase::new(Text::CAUSE_REFUSED).text("value", format!("HTTP {status}"))),
    }
}

/// `AttemptStarted` flattens its attempt, and serde's code for that is large. Reading the body twice
/// keeps that code out of the download.
fn read_started(body: &str) -> serde_json::Result<AttemptStarted> {
    #[derive(serde::Deserialize)]
    struct Token {
        token: String,
    }
    Ok(AttemptStarted { attempt: from_str(body)?, token: from_str::<Token>(body)?.token })
}

fn temporary_failure(call: &Call, refusal: &Refusal) -> Option<Phrase> {
    match (refusal.code, call) {
        (RefusalCode::Busy, _) => Some(Phrase::new(Text::CONTEST_BUSY)),
        (RefusalCode::Missing, Call::Standing) => Some(Phrase::new(Text::CONTEST_MISSING)),
        (RefusalCode::Broken, _) | (_, Call::Standing) => {
            Some(Phrase::new(Text::CONTEST_FAILED).text("value", refusal.cause.clone()))
        }
        _ => None,
    }
}
