//! A board whose size is known to the compiler, in one [word](super::word). It is the form that is
//! quickest to search.

use game_2048_rules::board::{Board, Size, Tile};

use super::grid::Grid;
use super::word::Shape;
use crate::question::exponent;

/// Below this sum, no two tiles are too large to merge in a word.
const SUM_LIMIT: u64 = 1 << 16;
/// More than the new tiles of one search can add to a board's sum.
const SEARCH_GROWTH: u64 = 128;

/// A board of at most 4×4. `Packed<4>` is a square one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Packed<const ROWS: usize, const COLUMNS: usize = ROWS>(pub(super) u64);

impl<const ROWS: usize, const COLUMNS: usize> Packed<ROWS, COLUMNS> {
    /// Packs a board, after lowering its largest tiles as `lower` describes. Returns `None` if it
    /// has another size or still does not fit.
    pub fn new(board: &Board) -> Option<Self> {
        if Size::rectangle(ROWS, COLUMNS) != Some(board.size()) {
            return None;
        }
        let mut exponents: Vec<u8> = board.cells().iter().map(exponent).collect();
        lower(&mut exponents);
        let fits = sum_up_to(&exponents, u8::MAX) + SEARCH_GROWTH < SUM_LIMIT;
        fits.then(|| Self(Self::SHAPE.pack(exponents.into_iter())))
    }

    /// Unpacks the board. Tiles that were lowered stay so.
    pub fn board(self) -> Board {
        let mut board = Board::empty(Size::rectangle(ROWS, COLUMNS).unwrap_or(Size::DEFAULT));
        for (index, cell) in board.cells_mut().iter_mut().enumerate() {
            *cell = Tile::from_exponent((self.0 >> Self::SHAPE.shift(index)) as u8 & 15);
        }
        board
    }

    /// The sum of its tiles.
    pub fn sum(self) -> u32 {
        super::word::sum_from(self.0, 1)
    }
}

/// A [`Packed`] board of any one size.
pub trait PackedGrid: Grid + Default {
    /// Its rows and columns.
    const SHAPE: Shape;

    /// The word that holds it.
    fn word(self) -> u64;
}

impl<const ROWS: usize, const COLUMNS: usize> PackedGrid for Packed<ROWS, COLUMNS> {
    const SHAPE: Shape = Shape::new(ROWS, COLUMNS);

    fn word(self) -> u64 {
        self.0
    }
}

impl<const ROWS: usize, const COLUMNS: usize> Grid for Packed<ROWS, COLUMNS> {
    #[inline(always)]
    fn slides(&self) -> [Self; 4] {
        Self::SHAPE.slides(self.0).map(Self)
    }

    fn gaps(&self) -> u64 {
        Self::SHAPE.gaps(self.0)
    }

    fn with(&self, gap: u64, tile: Tile) -> Self {
        Self(self.0 | (gap * u64::from(tile.exponent())))
    }

    fn key(&self) -> u64 {
        self.0
    }

    fn cost(&self) -> u64 {
        25
    }
}

/// Halves every tile above a value that is missing, until none is over 16384 or none is missing.
///
/// The smaller tiles cannot make that value within a search, so the same tiles merge as before.
/// A board with 32768 or 65536 then fits in four bits a cell, and looks like one that the
/// network has often met.
pub(super) fn lower(exponents: &mut [u8]) {
    while let Some(&top) = exponents.iter().max().filter(|&&top| top > 14)
        && let Some(missing) =
            (1..top).rev().find(|&it| sum_up_to(exponents, it) + SEARCH_GROWTH < 1 << it)
    {
        exponents.iter_mut().filter(|it| **it > missing).for_each(|it| *it -= 1);
    }
}

fn sum_up_to(exponents: &[u8], highest: u8) -> u64 {
    exponents.iter().filter(|&&it| (1..=highest).contains(&it)).map(|it| 1 << it).sum()
}
