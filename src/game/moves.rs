//! One move of a game, and how a list of moves is packed into bytes.

use std::num::NonZeroU8;

use crate::board::{Direction, Size, Tile};

const DIRECTIONS_PER_BYTE: usize = 4;

/// A 2 or a 4, and the cell that it appears on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NewTile(NonZeroU8);

impl NewTile {
    /// `None` unless the tile is a 2 or a 4, and the cell is one that some board has.
    pub fn new(cell: usize, tile: Tile) -> Option<Self> {
        let is_possible = cell < Size::SIDES.end().pow(2) && tile <= Tile::FOUR;
        is_possible.then(|| Self::from_byte(2 * cell as u8 + tile.exponent()))?
    }

    /// Its cell, counted row by row from the top left.
    pub fn cell(self) -> usize {
        usize::from(self.0.get() - 1) / 2
    }

    /// The 2 or the 4.
    pub fn tile(self) -> Tile {
        if self.0.get() % 2 == 1 { Tile::TWO } else { Tile::FOUR }
    }

    /// Twice the cell, plus the tile's exponent. No tile is 0.
    pub(super) fn to_byte(tile: Option<Self>) -> u8 {
        tile.map_or(0, |tile| tile.0.get())
    }

    /// A cell that is not on the board is noticed when the tile is placed.
    pub(super) fn from_byte(byte: u8) -> Option<Self> {
        NonZeroU8::new(byte).map(Self)
    }
}

/// A move, as a game and its record hold it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The way that the tiles slid.
    pub direction: Direction,
    /// The tile that followed, if it was given. With `None`, the seed deals it.
    pub given: Option<NewTile>,
    /// How long after the previous move it was made, if that is known.
    pub milliseconds: Option<u32>,
}

impl From<Direction> for Move {
    /// A move without a time, whose tile the seed deals.
    fn from(direction: Direction) -> Self {
        Self { direction, given: None, milliseconds: None }
    }
}

impl Move {
    /// The move without its time. Two moves that are equal in this lead to the same position.
    pub fn untimed(self) -> Self {
        Self { milliseconds: None, ..self }
    }

    /// The directions at four to a byte, and then a byte for each move's given tile, up to the last
    /// move that has one. The times are left out.
    pub fn pack(moves: &[Self]) -> Vec<u8> {
        let pack_four = |moves: &[Self]| {
            moves.iter().rev().fold(0, |byte, each| byte << 2 | each.direction as u8)
        };
        let tiles = moves[..Self::count_given(moves)].iter().map(|it| NewTile::to_byte(it.given));
        moves.chunks(DIRECTIONS_PER_BYTE).map(pack_four).chain(tiles).collect()
    }

    /// The reverse of [`pack`](Self::pack). `None` if there are too few bytes or too many.
    pub fn unpack(count: usize, bytes: &[u8]) -> Option<Vec<Self>> {
        let (directions, tiles) = bytes.split_at_checked(Self::packed_length(count, 0))?;
        let unpack_one = |index: usize| {
            let bits =
                directions[index / DIRECTIONS_PER_BYTE] >> (2 * (index % DIRECTIONS_PER_BYTE));
            let given = tiles.get(index).copied().and_then(NewTile::from_byte);
            Self { given, ..Direction::ALL[usize::from(bits & 3)].into() }
        };
        (tiles.len() <= count).then(|| (0..count).map(unpack_one).collect())
    }

    /// How many moves there are up to the last that has a given tile.
    pub(super) fn count_given(moves: &[Self]) -> usize {
        moves.iter().rposition(|each| each.given.is_some()).map_or(0, |last| last + 1)
    }

    /// How many bytes [`pack`](Self::pack) makes.
    pub(super) fn packed_length(count: usize, given: usize) -> usize {
        count.div_ceil(DIRECTIONS_PER_BYTE).saturating_add(given)
    }
}
