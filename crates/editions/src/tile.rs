//! The tile values that an edition may name.

/// The game's themes have no colours for larger tiles.
const LARGEST_TILE: u64 = 131_072;

/// Parses a power of two from 2 to the largest tile.
pub fn tile_value(text: &str) -> Option<u64> {
    let value = text.trim().parse().ok();
    value.filter(|value: &u64| value.is_power_of_two() && (2..=LARGEST_TILE).contains(value))
}
