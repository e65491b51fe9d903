//! Sets of cells as the bits of a `u64`, the first cell's lowest.
//!
//! A long game opens by replaying every move, and these make that several times quicker than
//! visiting each cell would.

use super::{Board, Size, Tile};

impl Size {
    fn all_cells(self) -> u64 {
        u64::MAX >> (u64::BITS as usize - self.area())
    }

    pub(super) fn first_row_and_column(self) -> (u64, u64) {
        let row = (1 << self.side()) - 1;
        // The board is that row, once for each cell of the column.
        (row, self.all_cells() / row)
    }
}

impl Board {
    /// The empty cells.
    pub fn gaps(&self) -> u64 {
        self.size.all_cells() & !self.occupied()
    }

    /// The cells that hold a tile, found eight at a time.
    pub(super) fn occupied(&self) -> u64 {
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

    /// The empty cell that `draw` chooses, as [`Board::spawn`] describes.
    pub(super) fn choose_gap(&self, draw: u32) -> Option<usize> {
        let mut gaps = self.gaps();
        let passed_over = (u64::from(draw) * u64::from(gaps.count_ones())) >> u32::BITS;
        for _ in 0..passed_over {
            // Clears the lowest bit.
            gaps &= gaps - 1;
        }
        (gaps != 0).then(|| gaps.trailing_zeros() as usize)
    }
}
