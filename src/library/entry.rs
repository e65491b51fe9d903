//! One value of the library, and the rule by which each type of value merges.

use std::rc::Rc;

use super::clock::Time;
use super::format::fields::Fields;
use super::game_entry::GameEntry;
use super::values::{Best, Bookmark, Tally, Ticket, raise_each};

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub value: Value,
    /// When a bookmark, a ticket or a text was set, in milliseconds since 1970.
    pub set_at: u64,
    /// The fields that a later release wrote. They are written again as they came.
    pub unknown: Fields,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Game(Rc<GameEntry>),
    Best(Best),
    Fastest(Time),
    Bookmark(Bookmark),
    Progress(Vec<u64>),
    Ticket(Box<Ticket>),
    Sums(Tally),
    Text(String),
}

impl Entry {
    pub fn new(value: Value) -> Self {
        Self { value, set_at: 0, unknown: Fields::default() }
    }

    pub fn game(&self) -> Option<&Rc<GameEntry>> {
        if let Value::Game(game) = &self.value { Some(game) } else { None }
    }

    /// Takes in another copy of this entry. Neither the order of merges nor repeating one matters.
    pub fn merge(&mut self, mut other: Self) {
        if other.version() > self.version() {
            std::mem::swap(self, &mut other);
        }
        let is_tie = self.set_at == other.set_at;
        self.unknown.add_missing(other.unknown);
        match (&mut self.value, other.value) {
            (Value::Game(ours), Value::Game(theirs)) => {
                Rc::make_mut(ours).merge(Rc::unwrap_or_clone(theirs));
            }
            (Value::Best(ours), Value::Best(theirs)) => *ours = ours.higher(theirs),
            (Value::Fastest(ours), Value::Fastest(theirs)) => *ours = theirs.min(*ours),
            (Value::Progress(ours), Value::Progress(theirs)) => raise_each(ours, &theirs),
            // Sums cannot tell one game from another, so adding them would count a file twice.
            (Value::Sums(ours), Value::Sums(theirs)) => {
                raise_each(&mut ours.tops, &theirs.tops);
                if (theirs.scores.len(), &theirs.scores) > (ours.scores.len(), &ours.scores) {
                    ours.scores = theirs.scores;
                }
            }
            // Of the other types, the one that was set later wins whole. Migrated ones have no time,
            // so they tie, and every device must then choose the same one.
            (Value::Bookmark(ours), Value::Bookmark(theirs)) if is_tie => *ours = theirs.max(*ours),
            (Value::Text(ours), Value::Text(theirs)) if is_tie && theirs > *ours => *ours = theirs,
            (Value::Ticket(ours), Value::Ticket(theirs))
                if is_tie && (theirs.game, !theirs.is_in_play) > (ours.game, !ours.is_in_play) =>
            {
                *ours = theirs;
            }
            _ => {}
        }
    }

    fn version(&self) -> u64 {
        self.game().map_or(self.set_at, |game| game.revision)
    }
}
