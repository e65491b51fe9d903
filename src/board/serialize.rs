//! How serde writes and reads the types of this module. A tile is its value, a size is the length
//! of a side, and a board is rows of values with 0 for an empty cell.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::cells::Board;
use super::size::Size;
use super::tile::Tile;

/// The largest tile that a game can reach: a full 8×8 board of 2^47, merged into one.
const LARGEST_TILE: u64 = 1 << 53;

impl Serialize for Tile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.value().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Tile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        tile_of(u64::deserialize(deserializer)?)
    }
}

/// Unlike [`Tile::from_value`], this also takes the tiles that only merges can make.
fn tile_of<E: Error>(value: u64) -> Result<Tile, E> {
    let is_possible = value.is_power_of_two() && value <= LARGEST_TILE;
    let tile = Tile::from_byte(value.trailing_zeros() as u8).filter(|_| is_possible);
    tile.ok_or_else(|| E::custom(format_args!("{value} is not a tile")))
}

impl Serialize for Size {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.side().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Size {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        size_of_side(usize::deserialize(deserializer)?)
    }
}

fn size_of_side<E: Error>(side: usize) -> Result<Size, E> {
    Size::new(side).ok_or_else(|| E::custom(format_args!("no board has a side of {side}")))
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let values = |row: &[Option<Tile>]| -> Vec<u64> {
            row.iter().map(|cell| cell.map_or(0, Tile::value)).collect()
        };
        self.rows().map(values).collect::<Vec<_>>().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rows = Vec::<Vec<u64>>::deserialize(deserializer)?;
        if rows.iter().any(|row| row.len() != rows.len()) {
            return Err(D::Error::custom("the board is not square"));
        }
        let mut board = Self::empty(size_of_side(rows.len())?);
        for (cell, &value) in board.cells_mut().iter_mut().zip(rows.iter().flatten()) {
            *cell = if value == 0 { None } else { Some(tile_of(value)?) };
        }
        Ok(board)
    }
}
