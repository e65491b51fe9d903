use game_2048_contest::{Attempt, Phase, Race, Standing, StartAttempt, You};

use super::connection::Connection;
use crate::app::phrase::Phrase;
use crate::app::task::{Task, Timer};
use crate::board::Direction;
use crate::library::{Library, Ticket};

/// An HTTP request to the server. There is one at a time.
#[derive(Clone, Debug, PartialEq)]
pub enum Call {
    /// Finds out why the socket does not open, which browsers never say.
    Diagnose,
    Start(StartAttempt),
    /// Fetches the record of the entry with this id.
    Watch(String),
    /// Asks for a code that moves the player to another device.
    OfferTransfer,
    /// Becomes the player whom this code moves here.
    TakeTransfer(String),
}

/// Where a contest is, and who the player is there.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Location {
    /// For a signed player it ends in a fragment with their login. That keeps apart the tickets of
    /// people who share a browser.
    pub address: String,
    /// The token that the host site has signed for the player.
    pub pass: Option<String>,
    /// The code with which a player moves here from another device.
    pub code: Option<String>,
}

/// What this tab knows of a contest, and its connection to the server.
///
/// Times come from [`World::uptime`](crate::app::world::World::uptime), so changing the device's date
/// does not move the countdown.
#[derive(Default)]
pub struct Contest {
    /// The link, the address or the id that the attribute or a ticket gave.
    pub(super) named: String,
    /// The browser is working out the full address.
    pub(super) is_locating: bool,
    /// `None` until the full address is known, or if `named` gives none.
    pub(super) location: Option<Location>,
    /// What the server last said.
    pub standing: Option<Standing>,
    /// When it said that.
    pub(super) heard_at: u64,
    /// When the latest update ran.
    pub(super) now: u64,
    /// Why the server is out of reach. It is being tried again.
    pub trouble: Option<Phrase>,

    /// What is in the name field.
    pub typed_name: String,
    /// Somebody else has taken over this browser, and is typing their name.
    pub is_changing_player: bool,
    /// The token that they will have. The earlier player's stays in the ticket until they are let in.
    pub(super) next_players_token: Option<String>,
    /// The code that moves the player to another device, once they have asked for it.
    pub transfer_code: Option<String>,
    /// The server has let the player in, and the socket has not told of it yet.
    pub(super) is_entering: bool,

    /// The HTTP request under way, with the task that makes it. The task is made once, because a change
    /// to it would send the request again.
    pub(super) call: Option<(Call, Task)>,
    pub(super) connection: Connection,
    /// The ticket's token and attempt when the socket last agreed with them. If another tab changes
    /// either, what this socket says is out of date.
    pub(super) seen_ticket: Option<(String, String)>,
    /// The turn and the direction of the move that this socket has sent, until it is answered.
    pub(super) sent_move: Option<(u64, Direction)>,
    /// The server has refused a move, so its next game replaces ours even if ours is longer.
    pub(super) was_refused: bool,
    /// The attempt in play that this tab has put on the board. That is done only once, so that a player
    /// who has left it is not dragged back whenever the socket reconnects.
    pub(super) entered: Option<String>,
    /// The countdown at the last update, to notice when it passes a warning.
    pub(super) seen_seconds: Option<u64>,
}

impl Contest {
    pub fn tasks(&self) -> impl Iterator<Item = Task> {
        let call = self.call.iter().map(|(_, task)| task.clone());
        let locating = self.is_locating.then(|| Task::LocateContest(self.named.clone()));
        call.chain(self.tick()).chain(locating).chain(self.connection.task())
    }

    /// A timer that runs out just after the countdown's next second, or else in a second. The update
    /// that it causes also notices a dead socket.
    fn tick(&self) -> Option<Task> {
        let milliseconds =
            self.ms_left().filter(|&left| left > 0).map_or(1000, |left| left % 1000 + 1);
        let tick = Task::Wait { timer: Timer::Countdown, milliseconds: milliseconds as u32 };
        (!self.connection.is_closed()).then_some(tick)
    }

    /// The contest's address, without the fragment that names a signed player.
    pub fn address(&self) -> Option<&str> {
        self.location.as_ref()?.address.split('#').next()
    }

    pub fn race(&self) -> Option<&Race> {
        self.standing.as_ref()?.race.as_ref()
    }

    pub fn phase(&self) -> Option<Phase> {
        self.race().map(|race| race.phase)
    }

    pub fn you(&self) -> Option<&You> {
        self.standing.as_ref()?.you.as_ref()
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        self.you()?.attempt.as_ref()
    }

    pub fn has_joined(&self) -> bool {
        self.you().is_some_and(|you| you.has_joined)
    }

    pub fn is_closed(&self) -> bool {
        self.standing.as_ref().is_some_and(|standing| standing.contest.is_closed)
    }

    /// Whether the host site says who plays.
    pub(super) fn is_signed(&self) -> bool {
        self.standing.as_ref().is_some_and(|standing| standing.contest.is_signed)
    }

    /// The player's name, unless they have to type one.
    pub fn known_name(&self) -> Option<&str> {
        self.you().filter(|_| !self.is_changing_player)?.name.as_deref()
    }

    /// `None` if there is no limit, or it is not known yet.
    pub fn attempts_left(&self) -> Option<u64> {
        let limit = self.standing.as_ref()?.contest.attempts?;
        let you = self.you().filter(|_| !self.is_changing_player);
        Some(limit.saturating_sub(you.map_or(0, |you| you.used)))
    }

    /// Whether the server is being asked for an attempt, or for a place in a race.
    pub fn is_starting(&self) -> bool {
        self.is_entering || matches!(self.call, Some((Call::Start(_), _)))
    }

    pub fn ticket(&self, library: &Library) -> Option<Ticket> {
        library.ticket(&self.location.as_ref()?.address)
    }

    pub fn ticket_in_play(&self, library: &Library) -> Option<Ticket> {
        self.ticket(library).filter(|ticket| ticket.is_in_play)
    }

    /// The time left in the player's attempt, or else in a race's countdown or round.
    pub(super) fn ms_left(&self) -> Option<u64> {
        let own = self.attempt().and_then(|attempt| attempt.ms_left);
        let left = own.or_else(|| self.race()?.ms_left);
        Some(left?.saturating_sub(self.now - self.heard_at))
    }

    /// It reaches 0 only when the time is up.
    pub fn seconds_left(&self) -> Option<u64> {
        self.ms_left().map(|left| left.div_ceil(1000))
    }
}
