//! The list of saved games.

use crate::app::phrase::Phrase;
use crate::store::{Head, SavedGame, Store};

/// Each row replays its game, so they are read a few at a time.
const PAGE_ROWS: usize = 10;

pub struct History {
    pub rows: Vec<Row>,
    /// Oldest first.
    unread: Vec<(u64, Head)>,
    /// The game that one more press deletes.
    pub doomed: Option<u64>,
}

pub struct Row {
    pub head: Head,
    pub saved: SavedGame,
    pub record: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    ShowMore,
    /// Asks first, since this is the one way to lose a game.
    Delete(u64),
    Spare,
}

impl History {
    pub fn new(store: &Store) -> Self {
        let mut unread = store.history();
        unread.reverse();
        let mut history = Self { rows: Vec::new(), unread, doomed: None };
        history.read_rows(store);
        history
    }

    pub fn has_more(&self) -> bool {
        !self.unread.is_empty()
    }

    pub fn update(&mut self, message: Message, store: &mut Store) -> Option<Phrase> {
        match (message, self.doomed.take()) {
            (Message::ShowMore, _) => self.read_rows(store),
            (Message::Delete(id), doomed) if doomed == Some(id) => {
                store.delete(id);
                self.rows.retain(|row| row.saved.id != id);
                return Some(Phrase::new("deleted"));
            }
            (Message::Delete(id), _) => self.doomed = Some(id),
            (Message::Spare, _) => {}
        }
        None
    }

    fn read_rows(&mut self, store: &Store) {
        let page = self.unread.split_off(self.unread.len().saturating_sub(PAGE_ROWS));
        for (id, head) in page.into_iter().rev() {
            if let Some(saved) = store.game(id) {
                self.rows.push(Row { head, record: saved.game.record().to_string(), saved });
            }
        }
    }
}
