use std::{error::Error, fmt, ops::RangeInclusive, str::FromStr};

/// How many rows and columns a board has, each from 2 to 8.
///
/// As text, a square is its side, and any other size is `<rows>x<columns>`.
///
/// ```
/// use game_2048::board::Size;
///
/// let size: Size = "3×4".parse()?;
/// assert_eq!((size.rows(), size.columns()), (3, 4));
/// assert_eq!(size.to_string(), "3x4");
/// assert_eq!("4x4".parse::<Size>()?.to_string(), "4");
/// # Ok::<(), game_2048::board::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u8,
    columns: u8,
}

/// A text is not a [`Size`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SizeError;

impl Size {
    /// The original game's 4×4.
    pub const DEFAULT: Self = Self { rows: 4, columns: 4 };
    /// 8×8, into which every other board fits.
    pub const LARGEST_SQUARE: Self =
        Self { rows: Self::LARGEST as u8, columns: Self::LARGEST as u8 };
    /// How many rows, and how many columns, a board can have.
    pub const SIDES: RangeInclusive<usize> = 2..=Self::LARGEST;
    pub(super) const LARGEST: usize = 8;

    /// The square with this many cells to a side, if there is one.
    pub fn new(side: usize) -> Option<Self> {
        Self::rectangle(side, side)
    }

    /// The size with this many rows and columns, if there is one.
    pub fn rectangle(rows: usize, columns: usize) -> Option<Self> {
        let fits = Self::SIDES.contains(&rows) && Self::SIDES.contains(&columns);
        fits.then_some(Self { rows: rows as u8, columns: columns as u8 })
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        usize::from(self.rows)
    }

    /// The number of cells in a row.
    pub fn columns(self) -> usize {
        usize::from(self.columns)
    }

    /// The number of cells along the longer side.
    pub fn side(self) -> usize {
        self.rows().max(self.columns())
    }

    /// The number of cells on the board.
    pub fn area(self) -> usize {
        self.rows() * self.columns()
    }

    /// Whether it has as many rows as columns.
    pub fn is_square(self) -> bool {
        self.rows == self.columns
    }

    /// The row and the column of a cell, each counted from 0.
    pub fn place_of(self, cell: usize) -> (usize, usize) {
        (cell / self.columns(), cell % self.columns())
    }

    /// A bit for each cell, with the first cell's lowest.
    pub(super) fn all_cells(self) -> u64 {
        u64::MAX >> (u64::BITS as usize - self.area())
    }

    /// The bits of the top row, and those of the leftmost column.
    pub(super) fn first_row_and_column(self) -> (u64, u64) {
        let row = (1 << self.columns()) - 1;
        // The whole board is the row repeated at each bit of the column, so it is their product.
        (row, self.all_cells() / row)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.is_square() {
            true => write!(out, "{}", self.rows()),
            false => write!(out, "{}x{}", self.rows(), self.columns()),
        }
    }
}

impl FromStr for Size {
    type Err = SizeError;

    /// Reads `4` or `3x4`. It also takes `X` and `×`, and white space around the numbers.
    fn from_str(text: &str) -> Result<Self, SizeError> {
        let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let side = |text: &str| text.trim().parse().map_err(|_| SizeError);
        Self::rectangle(side(rows)?, side(columns)?).ok_or(SizeError)
    }
}

impl fmt::Display for SizeError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a size is a side from 2 to 8, or rows and columns as in 3x4")
    }
}

impl Error for SizeError {}
