//! How serde writes and reads the types of this module. A tile is its value, and a board is rows of
//! values with 0 for an empty cell. A size is a number for a square, and else a text such as `3x4`.

use std::fmt;

use serde::de::{Error, Visitor};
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
        match self.is_square() && serializer.is_human_readable() {
            true => self.side().serialize(serializer),
            false => self.to_string().serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Size {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // A binary format cannot say whether a number or a text comes next, so it always holds a text.
        match deserializer.is_human_readable() {
            true => deserializer.deserialize_any(SizeVisitor),
            false => deserializer.deserialize_str(SizeVisitor),
        }
    }
}

struct SizeVisitor;

impl Visitor<'_> for SizeVisitor {
    type Value = Size;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("the size of a board")
    }

    fn visit_u64<E: Error>(self, side: u64) -> Result<Size, E> {
        self.visit_str(&side.to_string())
    }

    fn visit_i64<E: Error>(self, side: i64) -> Result<Size, E> {
        self.visit_str(&side.to_string())
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Size, E> {
        text.parse().map_err(E::custom)
    }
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
        let columns = rows.first().map_or(0, Vec::len);
        if rows.iter().any(|row| row.len() != columns) {
            return Err(D::Error::custom("the rows of the board differ in length"));
        }
        let size = Size::rectangle(rows.len(), columns);
        let mut board =
            Self::empty(size.ok_or_else(|| D::Error::custom("no board has this size"))?);
        for (cell, &value) in board.cells_mut().iter_mut().zip(rows.iter().flatten()) {
            *cell = if value == 0 { None } else { Some(tile_of(value)?) };
        }
        Ok(board)
    }
}
