//! The highest scores and the fastest wins. They only ever improve.

use super::game_id::GameId;
use super::head::Head;
use super::keys::Namespace;
use super::kind::Win;
use super::library::Store;
use super::value;
use crate::board::Tile;
use crate::game::Variant;

/// The highest scores of one variant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Best {
    pub any: u64,
    pub unaided: u64,
}

impl Store {
    pub fn best(&self, variant: Variant) -> Best {
        self.best_in(&self.namespace, variant)
    }

    pub(super) fn best_in(&self, namespace: &Namespace, variant: Variant) -> Best {
        let [any, unaided] = value::first(self.mirror.get(&namespace.variant_key("best", variant)));
        Best { any, unaided }
    }

    pub fn raise_best(&mut self, variant: Variant, to: Best) {
        let old = self.best(variant);
        if to.any > old.any || to.unaided > old.unaided {
            let best = [old.any.max(to.any), old.unaided.max(to.unaided)];
            self.put(&self.namespace.variant_key("best", variant), &best);
        }
    }

    /// The fastest that `goal` has been made without help.
    pub fn fastest(&self, variant: Variant, goal: Tile) -> Option<Win> {
        Win::from_numbers(value::first(self.mirror.get(&self.fastest_key(variant, goal))))
    }

    pub(super) fn lower_fastest(&mut self, variant: Variant, goal: Tile, to: Option<Win>) {
        if let Some(win) = to
            && self.fastest(variant, goal).is_none_or(|old| win < old)
        {
            self.put(&self.fastest_key(variant, goal), &[win.seconds, win.turn]);
        }
    }

    fn fastest_key(&self, variant: Variant, goal: Tile) -> String {
        let key = self.namespace.variant_key("fastest", variant);
        if goal == Tile::GOAL { key } else { format!("{key}-{}", goal.value()) }
    }

    /// Keeps the time of a game that has just made `goal`, before help or a lack of room can hide it.
    pub fn note_win(&mut self, id: GameId, goal: Tile) {
        if let Some(head) = self.head(id).filter(|head| head.counts() && head.is_unaided()) {
            let win = head.clock.map(|clock| Win { seconds: clock.seconds, turn: head.cursor });
            self.lower_fastest(head.tail.variant(), goal, win);
        }
    }

    pub(super) fn note_score(&mut self, head: &Head) {
        if head.counts() {
            let unaided = if head.is_unaided() { head.score } else { 0 };
            self.raise_best(head.tail.variant(), Best { any: head.score, unaided });
        }
    }
}
