//! The clock, the randomness and the storage. The browser provides them, and tests provide fakes.

use super::date::Date;
use crate::board::Board;
use crate::library::Storage;

/// All that an update may ask of the outside.
pub trait World {
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    /// Milliseconds since the page opened. Unlike `now`, it does not jump when the device's date does.
    fn uptime(&self) -> u64;
    /// The date in the player's time zone.
    fn today(&self) -> Date;
    fn random(&self) -> u64;
    fn storage(&self) -> &dyn Storage;
    /// What the original 2048 has saved on this origin under a key.
    fn original_value(&self, key: &str) -> Option<String>;
    /// Reads the JSON that the original 2048 saves as `gameState`. `None` if it is anything else.
    fn read_original_save(&self, json: &str) -> Option<OriginalSave>;
}

/// A game in progress that was saved by Gabriele Cirulli's original 2048.
#[derive(Clone, Copy, Debug)]
pub struct OriginalSave {
    pub board: Board,
    pub score: u64,
}

impl OriginalSave {
    /// Far beyond what 4×4 allows. A score or a tile this high was not saved by the original.
    pub const NUMBER_LIMIT: u64 = 1_000_000_000;
}
