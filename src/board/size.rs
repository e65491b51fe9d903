/// The number of cells along a board's side, from 2 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size(u8);

impl Size {
    /// The original game's 4×4.
    pub const DEFAULT: Self = Self(4);
    pub(super) const LARGEST: usize = 8;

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

    /// A bit for each cell, with the first cell's lowest.
    pub(super) fn all_cells(self) -> u64 {
        u64::MAX >> (u64::BITS as usize - self.area())
    }

    /// The bits of the top row, and those of the leftmost column.
    pub(super) fn first_row_and_column(self) -> (u64, u64) {
        let row = (1 << self.side()) - 1;
        // The whole board is the row repeated at each bit of the column, so it is their product.
        (row, self.all_cells() / row)
    }
}
