//! The highest scores and the fastest wins. They only ever improve.

use super::clock::Time;
use super::entries::Library;
use super::entry::{Entry, Value};
use super::game_id::GameId;
use super::key::{Section, fastest_name, variant_name};
use super::values::Best;
use crate::board::Tile;
use crate::game::Variant;

impl Library {
    pub fn best(&self, variant: Variant) -> Best {
        match self.value(&self.key(Section::Best, &variant_name(variant))) {
            Some(Value::Best(best)) => *best,
            _ => Best::default(),
        }
    }

    pub fn raise_best(&mut self, variant: Variant, to: Best) {
        let old = self.best(variant);
        if old.higher(to) != old {
            self.merge(
                self.key(Section::Best, &variant_name(variant)),
                Entry::new(Value::Best(to)),
            );
        }
    }

    /// The fastest that `goal` has been made without help.
    pub fn fastest(&self, variant: Variant, goal: Tile) -> Option<Time> {
        match self.value(&self.key(Section::Fastest, &fastest_name(variant, goal))) {
            Some(Value::Fastest(time)) => Some(*time),
            _ => None,
        }
    }

    /// Keeps the time of a game that has just made `goal`, before later help can hide it.
    pub fn note_win(&mut self, id: GameId, goal: Tile) {
        if let Some(entry) = self.entry(id).filter(|entry| entry.counts() && entry.is_unaided())
            && let Some(clock) = &entry.clock
        {
            let time = Time { seconds: clock.seconds, turn: entry.figures.turn };
            let key = self.key(Section::Fastest, &fastest_name(entry.start.variant, goal));
            self.merge(key, Entry::new(Value::Fastest(time)));
        }
    }

    pub(super) fn note_score(&mut self, id: GameId) {
        if let Some(entry) = self.entry(id).filter(|entry| entry.counts()) {
            self.raise_best(entry.start.variant, entry.as_best());
        }
    }
}
