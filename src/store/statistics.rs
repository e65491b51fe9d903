//! Statistics are counted from the saved games, so no game can count twice. A game that is
//! dropped for room leaves its figures behind.

use super::bests::Best;
use super::dropped::{Dropped, Outline};
use super::keys::Namespace;
use super::kind::Win;
use super::library::Store;
use super::mirror::Mirror;
use super::value;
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
        if self.scores.is_empty() {
            return;
        }
        for (name, numbers) in [("tops", &self.tops), ("scores", &self.scores)] {
            let key = namespace.variant_key(name, variant);
            // The text says whether the sums of links have been migrated, so it must stay.
            let sealed = value::seal(numbers, value::text(mirror.get(&key)));
            mirror.put(&key, Some(sealed));
        }
    }

    pub(super) fn add(&mut self, game: &Outline) {
        self.add_top(game.top.exponent().into(), 1);
        self.add_scores(&[game.score]);
    }

    pub(super) fn add_all(&mut self, other: &Self) {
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
    /// Counts every game that counts and has a move in it. `fastest` is the time to `goal`.
    pub fn statistics(&self, variant: Variant, goal: Tile) -> Statistics {
        let mut games = Dropped::read(&self.mirror, &self.namespace).0;
        let mut fastest = self.fastest(variant, goal);
        for head in self.heads() {
            if head.tail.variant() == variant && !head.is_untouched() {
                games.push(Outline::of(&head));
                // A game itself remembers only when it made 2048.
                let win = head.unaided_win().filter(|_| goal == Tile::GOAL);
                fastest = fastest.into_iter().chain(win).min();
            }
        }
        games.retain(|game| game.counts && game.variant == variant);
        let mut tally = self.summed(variant);
        // The score puts two ends of one game in the same order on every device.
        games.sort_by_cached_key(|game| game.begun << 20 ^ game.score & 0xf_ffff);
        for game in &games {
            tally.add(game);
        }
        Statistics { best: self.best(variant), fastest, tally }
    }

    /// The games of which only sums are left.
    pub(super) fn summed(&self, variant: Variant) -> Tally {
        Tally::read(&self.mirror, &self.namespace, variant)
    }

    /// Takes the higher of each sum, so that importing a file twice counts nothing twice.
    pub(super) fn raise_sums(&mut self, variant: Variant, theirs: &Tally) {
        let mut ours = self.summed(variant);
        ours.tops.resize(ours.tops.len().max(theirs.tops.len()), 0);
        for (count, &other) in ours.tops.iter_mut().zip(&theirs.tops) {
            *count = other.max(*count);
        }
        if (theirs.scores.len(), &theirs.scores) > (ours.scores.len(), &ours.scores) {
            ours.scores.clone_from(&theirs.scores);
        }
        ours.write(&mut self.mirror, &self.namespace, variant);
    }
}
