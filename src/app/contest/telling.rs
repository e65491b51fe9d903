//! What the player is told of their attempt, and what they are offered.

use crate::app::Model;
use crate::app::phrase::{Phrase, Text};
use crate::store::{AttemptState, Ticket};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayIn {
    Start,
    /// An attempt is open.
    Resume,
    /// There is none, for this reason.
    Barred(Text),
}

impl Model {
    /// `None` while that is not known, or while a result has yet to be sent.
    pub fn way_in(&self) -> Option<WayIn> {
        let contest = self.contest.as_ref()?;
        if self.ticket_in_play().is_some() || self.stray_attempt().is_some() {
            return Some(WayIn::Resume);
        }
        // A start whose answer was lost may have opened an attempt, which the standing will show.
        let is_unsure = contest.trouble.is_some()
            || self.ticket().is_some_and(|ticket| ticket.state == AttemptState::Unsent);
        let standing = contest.standing.as_ref().filter(|_| !is_unsure)?;
        Some(match () {
            _ if standing.is_closed || standing.is_closing => WayIn::Barred(Text::CONTEST_CLOSED),
            _ if standing.is_signed && standing.you.is_none() => {
                WayIn::Barred(Text::CONTEST_SIGN_IN)
            }
            _ if standing.attempts_left() == Some(0) => WayIn::Barred(Text::CONTEST_USED_UP),
            _ => WayIn::Start,
        })
    }

    /// What has become of the latest attempt, once it has ended.
    pub fn attempt_news(&self, now: u64) -> Vec<Phrase> {
        let (Some(contest), Some(ticket)) = (&self.contest, self.ticket()) else {
            return Vec::new();
        };
        let you = contest.standing.as_ref().and_then(|standing| standing.you.as_ref());
        let verdict = match ticket.state {
            AttemptState::InPlay => return Vec::new(),
            AttemptState::Unsent if contest.failures > 0 => {
                return vec![Phrase::new(Text::CONTEST_UNSENT), prospect(&ticket, now)];
            }
            AttemptState::Unsent => return vec![Phrase::new(Text::CONTEST_SENDING)],
            AttemptState::Accepted if you.is_some_and(|you| you.is_removed) => {
                Text::CONTEST_REMOVED
            }
            AttemptState::Accepted => return vec![Phrase::new(Text::CONTEST_TAKEN)],
            AttemptState::Late => Text::CONTEST_LATE,
            AttemptState::Closed => Text::CONTEST_MISSED,
            AttemptState::Refused => Text::CONTEST_REFUSED,
        };
        vec![Phrase::new(verdict).text("value", ticket.note)]
    }

    /// The line beside the board, and whether it comes with the button for the contest's page.
    pub fn contest_line(&self) -> Option<(Phrase, bool)> {
        let contest = self.contest.as_ref()?;
        let text = match (self.ticket_in_play(), self.ticket()) {
            (Some(ticket), _) if ticket.game == self.current.id => {
                return Some((Phrase::new(Text::CONTEST_TIP), false));
            }
            (Some(_), _) => Text::CONTEST_IN_PLAY,
            (_, Some(ticket)) if ticket.state == AttemptState::Unsent => Text::CONTEST_UNCONFIRMED,
            _ if self.is_competing() => Text::CONTEST_ENDED,
            _ if contest.standing.as_ref().is_some_and(|it| it.is_closed) => Text::CONTEST_CLOSED,
            _ => Text::CONTEST_OUTSIDE,
        };
        Some((Phrase::new(text), true))
    }
}

/// Whether a result that has not been confirmed can still count.
fn prospect(ticket: &Ticket, now: u64) -> Phrase {
    match ticket.until {
        None => Phrase::new(Text::CONTEST_IF_OPEN),
        Some(until) if now < until => Phrase::new(Text::CONTEST_IF_BY).number("moment", until),
        Some(_) => Phrase::new(Text::CONTEST_IF_SOON),
    }
}
