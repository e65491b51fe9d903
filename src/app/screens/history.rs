//! The list of saved games.

use super::analysis::line;
use crate::app::phrase::{Phrase, Text};
use crate::app::play::Play;
use crate::library::{GameId, Query};

const PAGE_ROWS: usize = 10;

pub struct History {
    pub query: Query,
    /// How many of the games that it finds are listed, at most.
    pub rows: usize,
    /// The game whose other actions are on show.
    pub unfolded: Option<GameId>,
    /// The game for which the page asks "Delete for good?".
    pub confirming: Option<GameId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Search(Query),
    ShowMore,
    Rename(GameId, String),
    Star(GameId, bool),
    /// Shows a game's other actions, or hides them again.
    Unfold(GameId),
    /// The first one asks for confirmation, and the second deletes the game.
    Delete(GameId),
    CancelDelete,
}

impl Default for History {
    fn default() -> Self {
        Self { query: Query::default(), rows: PAGE_ROWS, unfolded: None, confirming: None }
    }
}

impl History {
    /// Returns what to report to the player.
    pub fn update(&mut self, message: Message, play: &mut Play, now: u64) -> Option<Phrase> {
        match (message, self.confirming.take()) {
            (Message::Search(query), _) => *self = Self { query, ..Self::default() },
            (Message::Rename(id, name), _) => play.library.set_name(id, &name, now),
            (Message::Star(id, is_starred), _) => play.library.set_star(id, is_starred, now),
            (Message::ShowMore, _) => self.rows += PAGE_ROWS,
            (Message::Unfold(id), _) => {
                self.unfolded = Some(id).filter(|_| self.unfolded != Some(id))
            }
            // The game on the board cannot be deleted.
            (Message::Delete(id), _) if Some(id) == play.on_board.id() => {}
            (Message::Delete(id), confirming) if confirming == Some(id) => {
                play.library.delete(id);
                if let Some(start) = play.library.entry(id).map(|entry| entry.start.clone()) {
                    line::delete_unused(&start, &mut play.library, now);
                }
                return Some(Phrase::new(Text::DELETED));
            }
            (Message::Delete(id), _) => self.confirming = Some(id),
            (Message::CancelDelete, _) => {}
        }
        None
    }
}
