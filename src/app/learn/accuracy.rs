//! The accuracy of reviewed games, kept for the statistics.

use crate::game::Variant;
use crate::store::{Shelf, Store};

/// The accuracy of a shorter game says nothing.
pub const FEWEST_MOVES: usize = 20;
/// How many of the latest are charted.
const CHARTED: usize = 30;
/// An entry is moves × this + percent, so that the review of more moves is the one that stands.
const A_MOVE: u64 = 1000;

fn prefix(variant: Variant) -> String {
    format!("{}-{}-", variant.size.side() as u64, variant.rules.name())
}

/// `begun` names the game on every device.
pub fn save(store: &mut Store, variant: Variant, begun: u64, moves: u64, percent: u64) {
    let name = format!("{}{begun:013}", prefix(variant));
    store.raise_progress(Shelf::Review, &name, &[moves * A_MOVE + percent, begun]);
}

/// Percentages, in the order in which the games began.
pub fn recent(store: &Store, variant: Variant) -> Vec<u64> {
    let (prefix, mut percents) = (prefix(variant), Vec::new());
    for (name, numbers) in store.shelf(Shelf::Review) {
        percents
            .extend(numbers.first().filter(|_| name.starts_with(&prefix)).map(|it| it % A_MOVE));
    }
    percents.split_off(percents.len().saturating_sub(CHARTED))
}
