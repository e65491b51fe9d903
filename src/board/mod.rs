//! The array of tiles: sliding, merging, spawning and end detection.
//!
//! Nothing here knows a browser, a clock or a source of randomness.
//!
//! ```
//! use game_2048::board::{Board, Direction};
//!
//! let mut board: Board = "2,2,2,2/4,0,4,8/0,0,0,0/0,0,0,0".parse()?;
//! let slide = board.slide(Direction::Left);
//! assert_eq!(board.to_string(), "4,4,0,0/8,8,0,0/0,0,0,0/0,0,0,0");
//! assert_eq!(slide.gained, 16);
//! # Ok::<(), game_2048::board::GridError>(())
//! ```

mod bits;
mod direction;
mod grid;
mod serialize;
mod slide;
mod tile;

use std::fmt;

pub use direction::Direction;
pub use grid::GridError;
pub use slide::{Motion, Slide};
pub use tile::Tile;

/// The number of cells along a board's side, from 2 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size(u8);

impl Size {
    /// The original game's 4×4.
    pub const DEFAULT: Self = Self(4);
    const LARGEST: usize = 8;

    /// The size with this many cells to a side, if there is one.
    pub fn new(side: usize) -> Option<Self> {
        (2..=Self::LARGEST).contains(&side).then_some(Self(side as u8))
    }

    /// The number of cells in a row.
    pub fn side(self) -> usize {
        usize::from(self.0)
    }

    /// The number of cells on the board.
    pub fn area(self) -> usize {
        self.side() * self.side()
    }
}

/// A square of cells, numbered row by row from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    cells: [Option<Tile>; Size::LARGEST * Size::LARGEST],
}

impl Board {
    /// A board with no tiles.
    pub fn empty(size: Size) -> Self {
        Self { size, cells: [None; Size::LARGEST * Size::LARGEST] }
    }

    /// How large the board is.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Every cell, in row order.
    pub fn cells(&self) -> &[Option<Tile>] {
        &self.cells[..self.size.area()]
    }

    /// Every cell, in row order, for setting up a position.
    pub fn cells_mut(&mut self) -> &mut [Option<Tile>] {
        &mut self.cells[..self.size.area()]
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[Option<Tile>]> {
        self.cells().chunks(self.size.side())
    }

    /// The largest tile, unless the board is empty.
    pub fn top_tile(&self) -> Option<Tile> {
        self.cells().iter().copied().max().flatten()
    }

    /// The sum of all tiles' values.
    pub fn sum(&self) -> u64 {
        self.cells().iter().flatten().map(|tile| tile.value()).sum()
    }

    /// Puts `tile` on an empty cell and returns that cell, or `None` if the board is full.
    ///
    /// `draw` chooses among the empty cells in row order, scaled down from the whole range of
    /// `u32`, so a uniform draw gives a uniform cell.
    pub fn spawn(&mut self, tile: Tile, draw: u32) -> Option<usize> {
        let cell = self.choose_gap(draw)?;
        self.cells[cell] = Some(tile);
        Some(cell)
    }

    /// Whether the board has no empty cell and no equal neighbours.
    pub fn is_stuck(&self) -> bool {
        let (cells, side) = (self.cells(), self.size.side());
        cells.iter().enumerate().all(|(index, cell)| {
            let pairs_right = (index + 1) % side != 0 && cells.get(index + 1) == Some(cell);
            let pairs_below = cells.get(index + side) == Some(cell);
            cell.is_some() && !pairs_right && !pairs_below
        })
    }
}

/// Writes rows from the top, as in `2,0/0,4`.
impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, cell) in self.cells().iter().enumerate() {
            if index > 0 {
                out.write_str(if index % self.size.side() == 0 { "/" } else { "," })?;
            }
            write!(out, "{}", cell.map_or(0, Tile::value))?;
        }
        Ok(())
    }
}
