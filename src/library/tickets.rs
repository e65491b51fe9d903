//! A player's place in each contest. A token is a secret of this browser, so no export holds a ticket.

use super::entries::Library;
use super::entry::Value;
use super::game_id::GameId;
use super::key::Section;
use super::values::Ticket;

/// An attempt has been abandoned once another game is played this much later.
const ABANDONED_MS: u64 = 60 * 60 * 1000;

impl Library {
    pub fn ticket(&self, address: &str) -> Option<Ticket> {
        self.tickets().find(|ticket| ticket.address == address).cloned()
    }

    pub fn keep_ticket(&mut self, ticket: Ticket, now: u64) {
        self.set(self.key(Section::Ticket, &ticket.address), Value::Ticket(Box::new(ticket)), now);
    }

    /// Only a player's latest attempt in a contest has one.
    pub fn ticket_of_game(&self, id: GameId) -> Option<&Ticket> {
        self.tickets().find(|ticket| ticket.game == Some(id))
    }

    /// Whether the game is an attempt that has not ended.
    pub fn is_in_play(&self, id: GameId) -> bool {
        self.ticket_of_game(id).is_some_and(|ticket| ticket.is_in_play)
    }

    /// Whether an attempt has not ended, and the player has not moved on from it for long. Only its
    /// server can end an attempt, so one that was abandoned would otherwise count for ever.
    pub fn has_recent_attempt(&self) -> bool {
        let latest = self.history().next().map_or(0, |game| game.played);
        let mut attempts =
            self.tickets().filter(|it| it.is_in_play).filter_map(|it| self.entry(it.game?));
        attempts.any(|attempt| attempt.played + ABANDONED_MS > latest)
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
