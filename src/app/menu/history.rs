//! The list of saved games.

use crate::app::phrase::{Phrase, Text};
use crate::store::Store;

const PAGE_ROWS: usize = 10;

pub struct History {
    /// How many of the store's games are listed, at most.
    pub rows: usize,
    /// The game whose other actions are on show.
    pub unfolded: Option<u64>,
    /// The game that one more press deletes.
    pub doomed: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    ShowMore,
    /// Shows a game's other actions, or hides them again.
    Unfold(u64),
    /// Asks first, since this is the one way to lose a game.
    Delete(u64),
    Spare,
}

impl Default for History {
    fn default() -> Self {
        Self { rows: PAGE_ROWS, unfolded: None, doomed: None }
    }
}

impl History {
    /// Returns what to report. The game with `current_id` is on the board, and cannot be deleted.
    pub fn update(
        &mut self,
        message: Message,
        store: &mut Store,
        current_id: u64,
    ) -> Option<Phrase> {
        match (message, self.doomed.take()) {
            (Message::ShowMore, _) => self.rows += PAGE_ROWS,
            (Message::Unfold(id), _) => {
                self.unfolded = Some(id).filter(|_| self.unfolded != Some(id))
            }
            (Message::Delete(id), _) if id == current_id => {}
            (Message::Delete(id), doomed) if doomed == Some(id) => {
                store.delete(id);
                return Some(Phrase::new(Text::DELETED));
            }
            (Message::Delete(id), _) => self.doomed = Some(id),
            (Message::Spare, _) => {}
        }
        None
    }
}
