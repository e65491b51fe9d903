//! Statistics are counted from the saved games, so no game can count twice. A game that is
//! dropped for room leaves its figures behind.

use super::dropped::{Dropped, Outline};
use super::keys::{DERIVED, Namespace};
use super::{Best, Mirror, Store, Win, value};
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

    pub(super) fn add(&mut self, game: &Outline) {
        self.add_top(game.top.exponent().into(), 1);
        self.add_scores(&[game.score]);
    }

    fn add_all(&mut self, other: &Self) {
        for (exponent, &count) in other.tops.iter().enumerate() {
            self.add_top(exponent, count);
        }
        self.add_scores(&other.scores);
    }

    fn add_top(&mut self, exponent: usize, count: u64) {
        self.tops.resize(self.tops.len().max(exponent + 1), 0);
        self.tops[exponent] = self.tops[exponent].saturating_add(count);
    }

    fn add_scores(&mut self, scores: &[u64]) {
        self.scores.extend(scores);
        self.scores.drain(..self.scores.len().saturating_sub(CHARTED_SCORES));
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
    pub fastest: Option<Win>,
    pub tally: Tally,
}

impl Store {
    /// Counts every game that counts and has a move in it.
    pub fn statistics(&self, variant: Variant) -> Statistics {
        let mut games = Dropped::read(&self.mirror, &self.namespace).0;
        let mut fastest = self.fastest(variant);
        for head in self.heads() {
            if head.tail.variant() == variant && !head.is_untouched() {
                games.push(Outline::of(&head));
                fastest =
                    head.unaided_win().filter(|&it| fastest.is_none_or(|old| it < old)).or(fastest);
            }
        }
        games.retain(|game| game.counts && game.variant == variant);
        let mut tally = self.summed(variant);
        // The score puts two ends of one game in the same order on every device.
        for game in {
            let mut sorted: Vec<_> = games;
            sorted.sort_by_key(|game| game.begun << 20 ^ game.score & 0xf_ffff);
            sorted
        } {
            tally.add(&game);
        }
        Statistics { best: self.best(variant), fastest, tally }
    }

    /// The games of which only sums are left.
    pub(super) fn summed(&self, variant: Variant) -> Tally {
        let mut tally = Tally::read(&self.mirror, &self.namespace, variant);
        tally.add_all(&self.summed_for_links(variant));
        tally
    }

    fn summed_for_links(&self, variant: Variant) -> Tally {
        let (mut tally, ending) =
            (Tally::default(), Namespace::of("").0.variant_key(":tops", variant));
        let derived = if self.is_site { self.mirror.starting_with(DERIVED) } else { &[] };
        for slot in derived.iter().filter(|slot| slot.key.ends_with(&ending)) {
            tally.add_all(&Tally::read(&self.mirror, &Namespace::of(&slot.key).0, variant));
        }
        tally
    }

    /// Takes the higher of each sum, so that importing a file twice counts nothing twice.
    pub(super) fn raise_sums(&mut self, variant: Variant, theirs: &Tally) {
        let (mut ours, all) =
            (Tally::read(&self.mirror, &self.namespace, variant), self.summed(variant));
        for (exponent, &count) in theirs.tops.iter().enumerate() {
            ours.add_top(exponent, count.saturating_sub(*all.tops.get(exponent).unwrap_or(&0)));
        }
        if (theirs.scores.len(), &theirs.scores) > (all.scores.len(), &all.scores) {
            ours.scores.clone_from(&theirs.scores);
        }
        ours.write(&mut self.mirror, &self.namespace, variant);
    }
}
