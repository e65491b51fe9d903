use std::{error::Error, fmt};

/// Why a text is not a board. Rows count from 1, without titles, borders and blank lines.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GridError {
    /// The text is longer than [`GridError::TEXT_LIMIT`].
    TooLong,
    /// There is no tile in it.
    NoTiles,
    /// It has this many rows, and no board does.
    RowCount(usize),
    /// It is one line of this many cells, which make no board.
    CellCount(usize),
    /// A row does not have as many cells as the others, or has more than any board.
    RowLength {
        /// Which row.
        row: usize,
        /// How many cells it has.
        cells: usize,
        /// How many rows there are.
        rows: usize,
    },
    /// A cell is neither a gap nor a power of two from 2 to 2^30.
    NotATile {
        /// Which row.
        row: usize,
        /// What the cell holds.
        text: String,
    },
}

impl GridError {
    /// The most bytes of text that are read as a board.
    pub const TEXT_LIMIT: usize = 10_000;
}

impl fmt::Display for GridError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLong => write!(out, "the board is over {} bytes long", Self::TEXT_LIMIT),
            Self::NoTiles => write!(out, "the board has no tiles"),
            Self::RowCount(rows) => write!(out, "no board has {rows} rows"),
            Self::CellCount(cells) => write!(out, "no board has {cells} cells"),
            Self::RowLength { row, cells, .. } => {
                write!(out, "row {row} has {cells} cells, but all rows need one number from 2 to 8")
            }
            Self::NotATile { row, text } => {
                write!(out, "row {row}: \"{text}\" is not a power of two from 2 to 2^30")
            }
        }
    }
}

impl Error for GridError {}
