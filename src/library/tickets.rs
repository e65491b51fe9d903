//! A player's place in each contest. A token is a secret of this browser, so no export holds a ticket.

use super::entries::Library;
use super::entry::Value;
use super::game_id::GameId;
use super::key::Section;
use super::values::{AttemptState, Ticket};

impl Library {
    pub fn ticket(&self, address: &str) -> Option<Ticket> {
        self.tickets().find(|ticket| ticket.address == address).cloned()
    }

    pub fn keep_ticket(&mut self, ticket: Ticket, now: u64) {
        self.set(self.key(Section::Ticket, &ticket.address), Value::Ticket(Box::new(ticket)), now);
    }

    /// Only a player's latest attempt in a contest has one.
    pub fn ticket_of_game(&self, id: GameId) -> Option<&Ticket> {
        self.tickets().find(|ticket| ticket.game == id)
    }

    /// Whether the game is an attempt that has not ended.
    pub fn is_in_play(&self, id: GameId) -> bool {
        self.ticket_of_game(id).is_some_and(|ticket| ticket.state == AttemptState::InPlay)
    }

    /// Whether the game is an attempt whose time is up, but which has not been ended yet.
    pub fn is_overdue(&self, id: GameId, now: u64) -> bool {
        let until = self.ticket_of_game(id).and_then(|ticket| ticket.until);
        self.is_in_play(id) && until.is_some_and(|until| until <= now)
    }

    fn tickets(&self) -> impl Iterator<Item = &Ticket> {
        self.section(Section::Ticket, &self.storage_key).iter().filter_map(|slot| {
            match &slot.entry.value {
                Value::Ticket(ticket) => Some(&**ticket),
                _ => None,
            }
        })
    }
}
