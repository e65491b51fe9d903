//! Statistics are counted from the saved games, so no game can count twice. A game that is
//! dropped for room leaves its figures behind.

use super::keys::Namespace;
use super::{Best, Head, Mirror, Store, value};
use crate::board::Tile;
use crate::game::Variant;

/// How many scores the chart shows.
const CHARTED_SCORES: usize = 50;

/// What a number of games add up to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// How many games had each top tile, by its exponent.
    pub tops: Vec<u64>,
    /// The latest scores, oldest first.
    pub scores: Vec<u64>,
}

impl Tally {
    pub(super) fn read(mirror: &Mirror, namespace: &Namespace, variant: Variant) -> Self {
        let numbers = |name| value::numbers(mirror.get(&namespace.variant_key(name, variant)));
        Self { tops: numbers("tops"), scores: numbers("scores") }
    }

    pub(super) fn write(&self, mirror: &mut Mirror, namespace: &Namespace, variant: Variant) {
        if !self.scores.is_empty() {
            mirror.put(&namespace.variant_key("tops", variant), Some(value::seal(&self.tops, "")));
            mirror.put(
                &namespace.variant_key("scores", variant),
                Some(value::seal(&self.scores, "")),
            );
        }
    }

    pub(super) fn add(&mut self, head: &Head) {
        let exponent = usize::from(head.top.exponent());
        while self.tops.len() <= exponent {
            self.tops.push(0);
        }
        self.tops[exponent] = self.tops[exponent].saturating_add(1);
        self.scores.push(head.score);
        while self.scores.len() > CHARTED_SCORES {
            self.scores.remove(0);
        }
    }

    pub fn games(&self) -> u64 {
        self.reaching(Tile::TWO)
    }

    /// How many games made this tile or a larger one.
    pub fn reaching(&self, tile: Tile) -> u64 {
        self.tops.iter().skip(tile.exponent().into()).fold(0, |sum, &n| sum.saturating_add(n))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statistics {
    pub best: Best,
    pub tally: Tally,
}

impl Store {
    /// Counts every game of the player's own that has a move in it.
    pub fn statistics(&self, variant: Variant) -> Statistics {
        let mut tally = self.retired(variant);
        for (_, head) in self.heads() {
            if head.tail.variant() == variant && head.counts() && !head.is_untouched() {
                tally.add(&head);
            }
        }
        Statistics { best: self.best(variant), tally }
    }

    pub(super) fn retired(&self, variant: Variant) -> Tally {
        Tally::read(&self.mirror, &self.namespace, variant)
    }
}
