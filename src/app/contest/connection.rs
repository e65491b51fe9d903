//! Keeps a socket to the contest's server open: when to try again, and when to give one up as dead.
//! Times are those of [`World::uptime`](crate::app::world::World::uptime).

use crate::app::task::{SocketRequest, Task, Timer};

/// A socket is dead if the answer to a hello or a move takes longer than this.
const ANSWER_MS: u64 = 5000;
/// The server sends something at least every ten seconds.
const SILENCE_MS: u64 = 20_000;
/// Each failure in a row adds this to the pause before the next try.
const RETRY_MS: u32 = 250;
const LONGEST_PAUSE_MS: u32 = 2500;

#[derive(Default)]
pub struct Connection {
    state: State,
    /// How many sockets have been opened. It makes each one a task of its own.
    opened: u32,
    /// How many sockets in a row have closed before the server said anything.
    pub failures: u32,
}

#[derive(Default)]
enum State {
    #[default]
    Closed,
    /// It waits this many milliseconds before the next try.
    Resting(u32),
    Open(Open),
}

struct Open {
    request: SocketRequest,
    /// The server has sent a standing, so it has said all that it had to.
    is_ready: bool,
    /// When to give it up, unless something arrives.
    deadline: u64,
}

impl Connection {
    pub fn task(&self) -> Option<Task> {
        match &self.state {
            State::Closed => None,
            &State::Resting(milliseconds) => {
                Some(Task::Wait { timer: Timer::Reconnect, milliseconds })
            }
            State::Open(open) => Some(Task::ContestSocket(open.request.clone())),
        }
    }

    pub fn is_closed(&self) -> bool {
        matches!(self.state, State::Closed)
    }

    pub fn is_ready(&self) -> bool {
        matches!(&self.state, State::Open(open) if open.is_ready)
    }

    pub fn is_silent(&self, now: u64) -> bool {
        matches!(&self.state, State::Open(open) if now >= open.deadline)
    }

    pub fn open(&mut self, address: String, hello: String, now: u64) {
        self.opened += 1;
        let request = SocketRequest { number: self.opened, address, hello };
        // On a very slow network, each try gets longer.
        let patience = (ANSWER_MS * (u64::from(self.failures) + 1)).min(SILENCE_MS);
        self.state = State::Open(Open { request, is_ready: false, deadline: now + patience });
    }

    /// If a socket is still wanted, the same update opens a new one.
    pub fn close(&mut self) {
        self.state = State::Closed;
    }

    /// The socket has closed, or is dead. `random` spreads out the players of a server that restarts.
    pub fn note_loss(&mut self, random: u64) {
        self.failures = if self.is_ready() { 0 } else { self.failures.saturating_add(1) };
        let pause = self.failures.saturating_mul(RETRY_MS).min(LONGEST_PAUSE_MS);
        self.state = State::Resting(pause + (random % u64::from(RETRY_MS)) as u32);
    }

    pub fn note_message(&mut self, is_standing: bool, now: u64) {
        if let State::Open(open) = &mut self.state {
            open.deadline = now + SILENCE_MS;
            open.is_ready |= is_standing;
            self.failures = if open.is_ready { 0 } else { self.failures };
        }
    }

    pub fn expect_answer(&mut self, now: u64) {
        if let State::Open(open) = &mut self.state {
            open.deadline = open.deadline.min(now + ANSWER_MS);
        }
    }
}
