//! What a contest's server says. `src/dom/contest/calls.rs` reads these from its JSON.

use crate::board::Tile;
use crate::game::{Seed, Variant};

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub title: String,
    pub variant: Variant,
    /// In milliseconds since 1970.
    pub ends: Option<u64>,
    /// For each player.
    pub attempts: Option<u64>,
    /// For each attempt.
    pub seconds: Option<u64>,
    /// It takes only players whom a host has signed.
    pub is_signed: bool,
    pub is_closed: bool,
    /// There is no time left for another attempt.
    pub is_closing: bool,
    /// How many are in the table.
    pub players: u64,
    pub top: Vec<Row>,
    /// `None` for a player with no token.
    pub you: Option<You>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct You {
    pub name: Option<String>,
    /// The host chose the name.
    pub is_named: bool,
    /// How many attempts they have had.
    pub used: u64,
    /// The organiser has removed their latest entry.
    pub is_removed: bool,
    pub open: Option<Attempt>,
    pub place: Option<Place>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub id: String,
    pub seed: Seed,
    pub variant: Variant,
    pub ms_left: Option<u64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub rank: u64,
    pub score: u64,
    /// The id of the player's own row.
    pub entry: String,
    /// How many rows come before the first of `near`.
    pub offset: u64,
    pub near: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub rank: u64,
    pub name: String,
    pub score: u64,
    pub top: Option<Tile>,
    pub entry: String,
}

/// For a player far down the table, so that their neighbours are in sight too.
const FEW_TOP_ROWS: usize = 3;

impl Standing {
    pub fn attempts_left(&self) -> Option<u64> {
        Some(self.attempts?.saturating_sub(self.you.as_ref().map_or(0, |you| you.used)))
    }

    pub fn has_played(&self) -> bool {
        self.you.as_ref().is_some_and(|you| you.used > 0)
    }

    pub fn place(&self) -> Option<&Place> {
        self.you.as_ref()?.place.as_ref()
    }

    /// The top of the table, and then the player's neighbours. `None` stands for rows left out.
    pub fn rows(&self) -> Vec<Option<&Row>> {
        let top = self.top.iter().map(Some);
        let Some(place) = self.place() else { return top.collect() };
        let (offset, near) = (place.offset as usize, place.near.iter().map(Some));
        if offset.saturating_add(place.near.len()) <= self.top.len() {
            return top.collect();
        }
        top.take(FEW_TOP_ROWS).chain([None]).chain(near).collect()
    }
}
