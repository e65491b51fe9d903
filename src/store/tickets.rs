//! A player's place in each contest: their token, and their latest attempt.
//!
//! A token is a secret of this browser, so no export holds a ticket.

use super::game_id::GameId;
use super::library::Store;
use super::value;
use crate::game::base64url;
use game_2048_rules::hash::fnv1a;

const PREFIX: &str = "contest-";

/// What has become of an attempt. A ticket holds its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttemptState {
    InPlay,
    /// It has ended, and the server has not confirmed it.
    Unsent,
    Accepted,
    Late,
    /// The contest closed first.
    Closed,
    /// For another cause.
    Refused,
}

impl AttemptState {
    const ALL: [Self; 6] =
        [Self::InPlay, Self::Unsent, Self::Accepted, Self::Late, Self::Closed, Self::Refused];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ticket {
    /// The contest's, in full. A fragment names a signed player.
    pub address: String,
    pub token: String,
    /// The server's id for the attempt.
    pub attempt: String,
    /// The id of the saved game that it is played in.
    pub game: GameId,
    pub state: AttemptState,
    /// When its time is up, in milliseconds since 1970.
    pub until: Option<u64>,
    /// At its end.
    pub score: u64,
    /// The record while it is unsent, so that it outlasts its game. After a refusal, the cause.
    pub note: String,
}

impl Ticket {
    fn to_value(&self) -> String {
        let numbers = [self.game.0, self.state as u64, self.until.unwrap_or(0), self.score];
        // A value's text can hold no dot.
        let texts = [&self.address, &self.token, &self.attempt, &self.note];
        value::seal(&numbers, &texts.map(|text| base64url::encode(text.as_bytes())).join(" "))
    }

    fn from_value(stored: &str) -> Option<Self> {
        let (numbers, texts) = value::open(stored)?;
        let [game, state, until, score, ..] = numbers[..] else { return None };
        let mut texts = texts.split(' ');
        let mut next_text =
            || String::from_utf8(base64url::decode(texts.next()?.chars()).ok()?).ok();
        Some(Self {
            address: next_text()?,
            token: next_text()?,
            attempt: next_text()?,
            note: next_text()?,
            game: GameId(game),
            state: *AttemptState::ALL.get(state as usize)?,
            until: (until > 0).then_some(until),
            score,
        })
    }
}

impl Store {
    pub fn ticket(&self, address: &str) -> Option<Ticket> {
        let ticket = Ticket::from_value(self.mirror.get(&self.ticket_key(address))?);
        // Two addresses can be made to share a hash, and one must never get the other's token.
        ticket.filter(|ticket| ticket.address == address)
    }

    pub fn keep_ticket(&mut self, ticket: &Ticket) {
        self.mirror.put(&self.ticket_key(&ticket.address), Some(ticket.to_value()));
    }

    /// Only a player's latest attempt in a contest has one.
    pub fn ticket_of_game(&self, id: GameId) -> Option<Ticket> {
        Ticket::from_value(self.stored_ticket(id)?)
    }

    pub fn has_ticket(&self, id: GameId) -> bool {
        self.stored_ticket(id).is_some()
    }

    /// Whether the game is an attempt that has not ended.
    pub fn is_in_play(&self, id: GameId) -> bool {
        let in_play = [id.0, AttemptState::InPlay as u64];
        self.stored_ticket(id).is_some_and(|ticket| value::first(Some(ticket)) == in_play)
    }

    /// Whether the game is an attempt whose time is up, but which has not been ended yet.
    pub fn is_overdue(&self, id: GameId, now: u64) -> bool {
        let [_, _, until] = value::first(self.stored_ticket(id));
        self.is_in_play(id) && (1..=now).contains(&until)
    }

    fn stored_ticket(&self, id: GameId) -> Option<&str> {
        let prefix = self.namespace.key(PREFIX);
        let mut tickets = self.mirror.named(&prefix).map(|(_, slot)| slot.value.as_str());
        tickets.find(|&ticket| value::first(Some(ticket)) == [id.0])
    }

    fn ticket_key(&self, address: &str) -> String {
        self.namespace.key(PREFIX) + &fnv1a(address.as_bytes()).to_string()
    }
}
