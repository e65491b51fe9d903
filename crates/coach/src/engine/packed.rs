//! A 3×3 or 4×4 board in one word: four bits for each cell's exponent, sixteen for each row.

use std::sync::LazyLock;

use game_2048_rules::board::{Board, Direction, Size, Tile};

use super::grid::Grid;
use crate::question::exponent;

/// Two tiles of the largest exponent would merge into one that four bits cannot hold.
const SUM_LIMIT: u64 = 1 << 16;
/// More than the new tiles of one search can add to a board's sum.
const SEARCH_GROWTH: u64 = 128;

/// A board with `SIDE` cells to a side, in the form that is quickest to slide.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Packed<const SIDE: usize>(pub(super) u64);

/// For every possible row, the result of a slide to the left in the low 16 bits, and of one to the
/// right in the high 16.
static ROW_SLIDES: LazyLock<Box<[u32; 1 << 16]>> = LazyLock::new(|| table(slide_row));

/// A table with an entry for every possible row. It is built on the heap, because it would overflow
/// a wasm stack.
pub(super) fn table<T>(entry: impl Fn(u16) -> T) -> Box<[T; 1 << 16]> {
    let entries: Box<[T]> = (0..=u16::MAX).map(entry).collect();
    entries.try_into().unwrap_or_else(|_| unreachable!("there is one entry for each row"))
}

/// Slides a real [`Board`], so that the rules are written only once.
fn slide_row(row: u16) -> u32 {
    let [left, right] = [Direction::Left, Direction::Right].map(|direction| {
        let mut board = Packed::<4>(row.into()).board();
        board.slide(direction);
        board.cells()[..4]
            .iter()
            .rev()
            .fold(0, |row, cell| row << 4 | u32::from(exponent(cell) & 15))
    });
    left | right << 16
}

impl<const SIDE: usize> Packed<SIDE> {
    /// The lowest bit of each cell.
    const CELLS: u64 = if SIDE == 4 { 0x1111_1111_1111_1111 } else { 0x0111_0111_0111 };
    /// How far a 3×3 board lies from the right wall of the word's 4×4.
    const MARGIN: usize = 4 * (4 - SIDE);

    /// Packs a board, after lowering its largest tiles as `lower` describes. Returns `None` if it
    /// has another size or still does not fit.
    pub fn new(board: &Board) -> Option<Self> {
        if Size::new(SIDE) != Some(board.size()) {
            return None;
        }
        let mut exponents: Vec<u8> = board.cells().iter().map(exponent).collect();
        lower(&mut exponents);
        let cells = (0..).zip(&exponents).map(|(index, &it)| u64::from(it) << Self::shift(index));
        (sum_up_to(&exponents, u8::MAX) + SEARCH_GROWTH < SUM_LIMIT).then(|| Self(cells.sum()))
    }

    /// Unpacks the board. Tiles that were lowered stay so.
    pub fn board(self) -> Board {
        let mut board = Board::empty(Size::new(SIDE).unwrap_or(Size::DEFAULT));
        for (index, cell) in board.cells_mut().iter_mut().enumerate() {
            *cell = Tile::from_exponent((self.0 >> Self::shift(index)) as u8 & 15);
        }
        board
    }

    fn shift(index: usize) -> usize {
        index / SIDE * 16 + index % SIDE * 4
    }

    #[inline(always)]
    pub(super) fn rows(self) -> [u16; 4] {
        [self.0 as u16, (self.0 >> 16) as u16, (self.0 >> 32) as u16, (self.0 >> 48) as u16]
    }

    #[inline(always)]
    pub(super) fn transposed(self) -> Self {
        let cells = (self.0 ^ self.0 >> 12) & 0x0000_f0f0_0000_f0f0;
        let word = self.0 ^ cells ^ cells << 12;
        let blocks = (word ^ word >> 24) & 0x0000_0000_ff00_ff00;
        Self(word ^ blocks ^ blocks << 24)
    }

    #[inline(always)]
    fn left_and_right(self, row_slides: &[u32; 1 << 16]) -> [Self; 2] {
        let (mut left, mut right) = (0, 0);
        for (number, row) in self.rows().into_iter().enumerate().take(SIDE) {
            let slid = u64::from(row_slides[usize::from(row)]);
            left |= (slid & 0xffff) << (16 * number);
            right |= slid >> 16 << (16 * number);
        }
        [Self(left), Self(right >> Self::MARGIN)]
    }
}

impl<const SIDE: usize> Grid for Packed<SIDE> {
    #[inline(always)]
    fn slides(&self) -> [Self; 4] {
        let row_slides = &**ROW_SLIDES;
        let [left, right] = self.left_and_right(row_slides);
        let [up, down] = self.transposed().left_and_right(row_slides);
        [left, right, up.transposed(), down.transposed()]
    }

    fn gaps(&self) -> u64 {
        let halves = self.0 | self.0 >> 2;
        !(halves | halves >> 1) & Self::CELLS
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
