//! Naming a position and choosing its target, to make it a drill or to change one.

use game_2048_coach::question::next_tile;

use super::drill::{Drill, Title};
use crate::board::Tile;
use crate::game::{SMALLEST_GOAL, Variant};
use crate::library::{Library, NAME_LIMIT};

pub struct DrillForm {
    pub drill: Drill,
    /// The saved drill that this one replaces.
    pub original: Option<Drill>,
    /// Delete has been pressed once.
    pub is_deleting: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Name(String),
    Target(Tile),
    /// Saves the drill, and opens it.
    Start,
    /// The first one asks, and the second deletes.
    Delete,
}

impl DrillForm {
    /// If the player has this drill already, the form is for that one.
    pub fn new(drill: Drill, library: &Library) -> Self {
        let original = Drill::own(library).into_iter().find(|own| own.id() == drill.id());
        Self { drill: original.clone().unwrap_or(drill), original, is_deleting: false }
    }

    /// The tiles to choose from: the small ones, the next, and two more if the board can make them.
    pub fn targets(&self) -> impl Iterator<Item = Tile> {
        let Drill { rules, board, .. } = self.drill;
        let (next, largest) =
            (next_tile(&board), Variant { size: board.size(), rules }.largest_tile());
        let highest = next.doubled().doubled().max(Tile::GOAL).min(largest).max(next);
        (SMALLEST_GOAL.min(next).exponent()..=highest.exponent()).filter_map(Tile::from_exponent)
    }

    /// Returns whether the form is finished.
    pub fn update(&mut self, message: &Message, library: &mut Library, now: u64) -> bool {
        match message {
            Message::Name(name) => {
                self.drill.title = Title::Own(name.chars().take(NAME_LIMIT).collect())
            }
            Message::Target(tile) => self.drill.target = *tile,
            Message::Delete if !self.is_deleting => self.is_deleting = true,
            Message::Start | Message::Delete => {
                let is_saved = *message == Message::Start;
                let is_replaced = |original: &&Drill| !is_saved || original.id() != self.drill.id();
                if let Some(original) = self.original.as_ref().filter(is_replaced) {
                    original.delete(library, now);
                }
                if is_saved {
                    self.drill.save(library, now);
                }
                return true;
            }
        }
        false
    }
}
