//! The accuracy of analysed games, kept for the statistics.

use crate::game::Variant;
use crate::library::{Library, Shelf, variant_name};

/// The accuracy of a shorter game says nothing.
pub const FEWEST_MOVES: usize = 20;
/// An entry holds `moves * MOVE_WEIGHT + percent`. Entries only ever rise, so of two analyses of one
/// game, the one that covers more moves is kept.
const MOVE_WEIGHT: u64 = 1000;

fn prefix(variant: Variant) -> String {
    variant_name(variant) + "-"
}

/// `begun` is when the game began, which identifies it on every device.
pub fn save(library: &mut Library, variant: Variant, begun: u64, moves: u64, percent: u64) {
    let name = format!("{}{begun:013}", prefix(variant));
    library.raise_progress(Shelf::Accuracy, &name, &[moves * MOVE_WEIGHT + percent, begun]);
}

/// For each analysed game that began at `start` or later, when it began and its percentage. They are
/// in that order.
pub fn since(library: &Library, variant: Variant, start: Option<u64>) -> Vec<(u64, u64)> {
    let prefix = prefix(variant);
    let entries =
        library.shelf(Shelf::Accuracy).into_iter().filter(|(name, _)| name.starts_with(&prefix));
    let games = entries.filter_map(|(_, it)| Some((*it.get(1)?, it.first()? % MOVE_WEIGHT)));
    games.filter(|&(begun, _)| Some(begun) >= start).collect()
}
