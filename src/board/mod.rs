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

mod direction;
mod grid;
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

    /// A bit for each cell, the first cell's lowest.
    fn all_cells(self) -> u64 {
        u64::MAX >> (u64::BITS as usize - self.area())
    }

    /// A bit for each of their cells.
    fn first_row_and_column(self) -> (u64, u64) {
        let row = (1 << self.side()) - 1;
        // The board is that row, once for each cell of the column.
        (row, self.all_cells() / row)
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
        let mut gaps = self.gaps();
        for _ in 0..(u64::from(draw) * u64::from(gaps.count_ones())) >> 32 {
            gaps &= gaps - 1;
        }
        let chosen = gaps.trailing_zeros() as usize;
        *self.cells.get_mut(chosen)? = Some(tile);
        Some(chosen)
    }

    /// A bit for each empty cell, the first cell's lowest.
    pub(crate) fn gaps(&self) -> u64 {
        self.size.all_cells() & !self.occupied()
    }

    /// A bit for each tile's cell, found eight cells at a time.
    fn occupied(&self) -> u64 {
        /// Sets the top bit of every byte but 0. No exponent is large enough to carry.
        const TO_TOP_BITS: u64 = 0x7f7f_7f7f_7f7f_7f7f;
        /// Multiplying by this lines those bits up in the top byte.
        const GATHER: u64 = 0x0002_0408_1020_4081;
        let (mut occupied, byte) = (0, Tile::to_byte);
        for &[a, b, c, d, e, f, g, h] in self.cells.as_chunks().0 {
            let bytes = [byte(a), byte(b), byte(c), byte(d), byte(e), byte(f), byte(g), byte(h)];
            let top_bits = (u64::from_le_bytes(bytes) + TO_TOP_BITS) & !TO_TOP_BITS;
            occupied = occupied >> 8 | top_bits.wrapping_mul(GATHER) & 0xff << 56;
        }
        occupied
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
