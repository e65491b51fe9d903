use std::fmt;

use super::size::Size;
use super::tile::Tile;

/// A rectangle of cells, numbered row by row from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    /// Only the first `size.area()` are used. A fixed length lets a board be `Copy`.
    pub(super) cells: [Option<Tile>; Size::LARGEST * Size::LARGEST],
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
        self.cells().chunks(self.size.columns())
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
        let (cells, columns) = (self.cells(), self.size.columns());
        cells.iter().enumerate().all(|(index, cell)| {
            let pairs_right = (index + 1) % columns != 0 && cells.get(index + 1) == Some(cell);
            let pairs_below = cells.get(index + columns) == Some(cell);
            cell.is_some() && !pairs_right && !pairs_below
        })
    }

    /// A bit for each empty cell, with the first cell's lowest.
    pub fn gaps(&self) -> u64 {
        self.size.all_cells() & !self.occupied()
    }

    /// A bit for each cell that holds a tile.
    ///
    /// This reads eight cells at a time. Opening a long game replays every move, and that is
    /// several times quicker this way than cell by cell.
    pub(super) fn occupied(&self) -> u64 {
        /// Adding this sets the top bit of every byte that is not 0. No exponent is large enough to
        /// carry into the next byte.
        const TO_TOP_BITS: u64 = 0x7f7f_7f7f_7f7f_7f7f;
        /// Multiplying by this moves the eight top bits side by side into the highest byte.
        const GATHER: u64 = 0x0002_0408_1020_4081;
        let (mut occupied, byte) = (0, Tile::to_byte);
        for &[a, b, c, d, e, f, g, h] in self.cells.as_chunks().0 {
            let bytes = [byte(a), byte(b), byte(c), byte(d), byte(e), byte(f), byte(g), byte(h)];
            let top_bits = (u64::from_le_bytes(bytes) + TO_TOP_BITS) & !TO_TOP_BITS;
            occupied = occupied >> 8 | top_bits.wrapping_mul(GATHER) & 0xff << 56;
        }
        occupied
    }

    /// The empty cell that `draw` chooses, as [`Board::spawn`] describes.
    fn choose_gap(&self, draw: u32) -> Option<usize> {
        let mut gaps = self.gaps();
        let passed_over = (u64::from(draw) * u64::from(gaps.count_ones())) >> u32::BITS;
        for _ in 0..passed_over {
            // Clears the lowest bit.
            gaps &= gaps - 1;
        }
        (gaps != 0).then(|| gaps.trailing_zeros() as usize)
    }
}

/// Writes rows from the top, as in `2,0/0,4`.
impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, cell) in self.cells().iter().enumerate() {
            if index > 0 {
                out.write_str(if index % self.size.columns() == 0 { "/" } else { "," })?;
            }
            write!(out, "{}", cell.map_or(0, Tile::value))?;
        }
        Ok(())
    }
}
