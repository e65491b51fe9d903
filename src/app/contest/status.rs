//! What the player is told about their attempt, and what they are offered.

use game_2048_contest::Place;

use super::state::Contest;
use crate::app::phrase::{Phrase, Text};
use crate::app::play::{OVERDUE_MS, Play};
use crate::library::Library;

/// How the player can get into an attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayIn {
    /// They can start an attempt, or join the race.
    Start,
    /// An attempt is in play already.
    Resume,
    /// They are in a race, and their next game comes with its next round.
    Wait,
    /// They cannot, for this reason.
    Barred(Text),
}

/// What shows under the board.
#[derive(Debug, PartialEq)]
pub enum Line<'contest> {
    /// Words about the attempt on the board.
    Tip(Text),
    /// The player's place, and how many players there are.
    Place(&'contest Place, u64),
    /// Words about some other game, with the button that leads to the contest.
    Pointer(Text),
}

impl Contest {
    /// `None` while that is not known.
    pub fn way_in(&self, library: &Library) -> Option<WayIn> {
        if self.ticket_in_play(library).is_some() && !self.is_changing_player {
            return Some(WayIn::Resume);
        }
        let standing = self.standing.as_ref()?;
        Some(if standing.contest.is_closed {
            WayIn::Barred(Text::CONTEST_CLOSED)
        } else if self.is_changing_player {
            WayIn::Start
        } else if standing.contest.is_signed && standing.you.is_none() {
            WayIn::Barred(Text::CONTEST_SIGN_IN)
        } else if self.you().is_some_and(|you| you.is_removed) {
            WayIn::Barred(Text::CONTEST_YOU_REMOVED)
        } else if self.race().is_some() && self.has_joined() {
            WayIn::Wait
        } else if self.attempts_left() == Some(0) {
            WayIn::Barred(Text::CONTEST_USED_UP)
        } else {
            WayIn::Start
        })
    }

    /// Whether to offer another person this browser, and this person another device. A signed player
    /// does both by signing in.
    pub fn is_guest(&self) -> bool {
        let is_in = self.you().is_some_and(|you| you.has_joined && !you.is_removed);
        !self.is_signed() && is_in && !self.is_closed() && !self.is_changing_player
    }

    /// Whether to offer "Not you?". During a round it would give a second go at the same tiles.
    pub fn can_change_player(&self, library: &Library) -> bool {
        let is_in_round = self.phase().is_some_and(|phase| !phase.is_between_rounds());
        self.is_guest() && !is_in_round && self.ticket_in_play(library).is_none()
    }

    /// Whether a race of several rounds has closed, so that its points decide and not its last round.
    pub fn is_decided_by_totals(&self) -> bool {
        self.is_closed() && self.race().is_some_and(|race| race.round > 1)
    }

    /// Whether the player may start the next round of a race.
    pub fn can_start_round(&self) -> bool {
        self.race().is_some_and(|race| race.is_friendly && race.phase.is_between_rounds())
    }

    /// What has become of the player and their latest attempt, and what keeps the server out of reach.
    pub fn news(&self, library: &Library) -> Vec<Phrase> {
        // This happens when the server's database is restored from a backup.
        let is_forgotten = self.standing.is_some()
            && !self.is_signed()
            && self.you().is_none()
            && !self.is_entering
            && self.ticket(library).is_some_and(|ticket| ticket.game.is_some());
        let news = [
            (is_forgotten && self.connection.is_ready()).then_some(Text::CONTEST_FORGOTTEN),
            self.attempt()
                .is_some_and(|attempt| attempt.is_removed)
                .then_some(Text::CONTEST_REMOVED),
        ];
        news.into_iter().flatten().map(Phrase::new).chain(self.trouble.clone()).collect()
    }

    pub fn line(&self, play: &Play) -> Line<'_> {
        let Some(ticket) = self.ticket_in_play(&play.library) else {
            return Line::Pointer(if play.is_competing() {
                Text::CONTEST_ENDED
            } else if self.is_closed() {
                Text::CONTEST_CLOSED
            } else {
                Text::CONTEST_OUTSIDE
            });
        };
        let is_overdue =
            play.awaited_tile.as_ref().is_some_and(|it| self.now >= it.since + OVERDUE_MS);
        // In an open contest, the player's row may be that of an earlier and better attempt.
        let place =
            self.you().and_then(|you| you.place.as_ref()).filter(|it| it.entry == ticket.attempt);
        match (place, &self.standing) {
            _ if ticket.game != play.on_board.id() => Line::Pointer(Text::CONTEST_IN_PLAY),
            _ if is_overdue || self.connection.failures > 0 => {
                Line::Tip(Text::CONTEST_RECONNECTING)
            }
            (Some(place), Some(standing)) if play.position().turn() > 0 => {
                Line::Place(place, standing.players)
            }
            _ => Line::Tip(Text::CONTEST_TIP),
        }
    }
}
