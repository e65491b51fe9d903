//! The highest scores and the fastest 2048. They only ever improve.

use super::keys::Namespace;
use super::{Head, Store, Win, value};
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
        let [any, unaided, _] =
            value::first(self.mirror.get(&namespace.variant_key("best", variant)));
        Best { any, unaided }
    }

    pub fn raise_best(&mut self, variant: Variant, to: Best) {
        let old = self.best(variant);
        if to.any > old.any || to.unaided > old.unaided {
            let best = [old.any.max(to.any), old.unaided.max(to.unaided)];
            self.put(&self.namespace.variant_key("best", variant), &best);
        }
    }

    /// The fastest 2048 without help.
    pub fn fastest(&self, variant: Variant) -> Option<Win> {
        let key = self.namespace.variant_key("fastest", variant);
        let [seconds, turn, _] = value::first(self.mirror.get(&key));
        Win::from_numbers([seconds, turn])
    }

    pub(super) fn lower_fastest(&mut self, variant: Variant, to: Option<Win>) {
        if let Some(win) = to
            && self.fastest(variant).is_none_or(|old| win < old)
        {
            self.put(&self.namespace.variant_key("fastest", variant), &[win.seconds, win.turn]);
        }
    }

    /// Keeps the time of a game that has made 2048, before help or a lack of room can hide it.
    pub fn note_win(&mut self, id: u64) {
        if let Some(head) = self.head(id) {
            self.lower_fastest(head.tail.variant(), head.unaided_win());
        }
    }

    pub(super) fn note_score(&mut self, head: &Head) {
        if head.counts() {
            let unaided = if head.is_unaided() { head.score } else { 0 };
            self.raise_best(head.tail.variant(), Best { any: head.score, unaided });
        }
    }

    /// Takes in the bests that 0.1.0 kept apart for links. A tab of that release may raise them yet.
    pub fn take_in_link_bests(&mut self) {
        let mut bests = Vec::new();
        for (key, head) in self.link_heads() {
            let variant = head.tail.variant();
            bests.push((variant, self.best_in(&Namespace::of(key).0, variant)));
        }
        for (variant, best) in bests {
            self.raise_best(variant, best);
        }
    }
}
