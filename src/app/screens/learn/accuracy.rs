//! The accuracy of reviewed games, kept for the statistics.

use crate::game::Variant;
use crate::store::{Shelf, Store};

/// The accuracy of a shorter game says nothing.
pub const FEWEST_MOVES: usize = 20;
/// How many of the latest are charted.
const CHARTED: usize = 30;
/// An entry holds `moves * MOVE_WEIGHT + percent`. Entries only ever rise, so of two reviews of one
/// game, the one that covers more moves is kept.
const MOVE_WEIGHT: u64 = 1000;

fn prefix(variant: Variant) -> String {
    format!("{}-{}-", variant.size.side(), variant.rules.name())
}

/// `begun` is when the game began, which identifies it on every device.
pub fn save(store: &mut Store, variant: Variant, begun: u64, moves: u64, percent: u64) {
    let name = format!("{}{begun:013}", prefix(variant));
    store.raise_progress(Shelf::Review, &name, &[moves * MOVE_WEIGHT + percent, begun]);
}

/// Percentages, in the order in which the games began.
pub fn recent(store: &Store, variant: Variant) -> Vec<u64> {
    let prefix = prefix(variant);
    let entries =
        store.shelf(Shelf::Review).into_iter().filter(|(name, _)| name.starts_with(&prefix));
    let mut percents: Vec<u64> =
        entries.filter_map(|(_, numbers)| Some(numbers.first()? % MOVE_WEIGHT)).collect();
    percents.split_off(percents.len().saturating_sub(CHARTED))
}
