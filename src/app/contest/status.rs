//! What the player is told about their attempt, and what they are offered.

use super::state::Contest;
use crate::app::phrase::{Phrase, Text};
use crate::app::play::Play;
use crate::library::{AttemptState, Library, Ticket};

/// How the player can get into an attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayIn {
    Start,
    /// An attempt is open already.
    Resume,
    /// They cannot, for this reason.
    Barred(Text),
}

impl Contest {
    /// `None` while that is not known, or while a result has yet to be sent.
    pub fn way_in(&self, library: &Library) -> Option<WayIn> {
        if self.ticket_in_play(library).is_some() || self.stray_attempt(library).is_some() {
            return Some(WayIn::Resume);
        }
        // A start whose answer was lost may have opened an attempt, which the standing will show.
        let is_unsure = self.trouble.is_some()
            || self.ticket(library).is_some_and(|ticket| ticket.state == AttemptState::Unsent);
        let standing = self.standing.as_ref().filter(|_| !is_unsure)?;
        Some(if standing.contest.is_closed || standing.is_closing {
            WayIn::Barred(Text::CONTEST_CLOSED)
        } else if standing.contest.is_signed && standing.you.is_none() {
            WayIn::Barred(Text::CONTEST_SIGN_IN)
        } else if self.attempts_left() == Some(0) {
            WayIn::Barred(Text::CONTEST_USED_UP)
        } else {
            WayIn::Start
        })
    }

    /// What has become of the latest attempt, once it has ended.
    pub fn attempt_news(&self, library: &Library, now: u64) -> Vec<Phrase> {
        let Some(ticket) = self.ticket(library) else { return Vec::new() };
        let verdict = match ticket.state {
            AttemptState::InPlay => return Vec::new(),
            AttemptState::Unsent if self.failures > 0 => {
                return vec![Phrase::new(Text::CONTEST_UNSENT), chance_to_count(&ticket, now)];
            }
            AttemptState::Unsent => return vec![Phrase::new(Text::CONTEST_SENDING)],
            AttemptState::Accepted if self.you().is_some_and(|you| you.is_removed) => {
                Text::CONTEST_REMOVED
            }
            AttemptState::Accepted => Text::CONTEST_TAKEN,
            AttemptState::Late => Text::CONTEST_LATE,
            AttemptState::Closed => Text::CONTEST_MISSED,
            AttemptState::Refused => Text::CONTEST_REFUSED,
        };
        vec![Phrase::new(verdict).text("value", ticket.note)]
    }

    /// The line under the board. `None` while the board holds the attempt in play, which gets a
    /// plain tip instead.
    pub fn line(&self, play: &Play) -> Option<Text> {
        let is_closed = self.standing.as_ref().is_some_and(|it| it.contest.is_closed);
        Some(match (self.ticket_in_play(&play.library), self.ticket(&play.library)) {
            (Some(ticket), _) if Some(ticket.game) == play.on_board.id() => return None,
            (Some(_), _) => Text::CONTEST_IN_PLAY,
            (_, Some(ticket)) if ticket.state == AttemptState::Unsent => Text::CONTEST_UNCONFIRMED,
            _ if play.is_competing() => Text::CONTEST_ENDED,
            _ if is_closed => Text::CONTEST_CLOSED,
            _ => Text::CONTEST_OUTSIDE,
        })
    }
}

/// Says by when a result that has not reached the server must do so.
fn chance_to_count(ticket: &Ticket, now: u64) -> Phrase {
    match ticket.until {
        None => Phrase::new(Text::CONTEST_IF_OPEN),
        Some(until) if now < until => Phrase::new(Text::CONTEST_IF_BY).number("moment", until),
        Some(_) => Phrase::new(Text::CONTEST_IF_SOON),
    }
}
