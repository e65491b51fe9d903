//! A board of up to 4×4 in one `u64`: four bits for each cell's exponent, sixteen for each row.
//!
//! A smaller board lies in the top left of the 4×4, so the word alone does not say where its right
//! and bottom walls are. A [`Shape`] does.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasherDefault, Hasher};
use std::sync::LazyLock;

use game_2048_rules::board::{Board, Direction, Size, Tile};

/// The largest exponent that a cell can hold. Two such tiles do not merge.
pub const LARGEST: u8 = 15;
/// The lowest bit of each of the sixteen cells.
pub const LOW_BITS: u64 = 0x1111_1111_1111_1111;

/// For every possible row, the result of a slide to the left in the low 16 bits, and of one to the
/// right in the high 16.
static ROW_SLIDES: LazyLock<Box<[u32; 1 << 16]>> = LazyLock::new(|| row_table(slide_row));

/// A table with an entry for every possible row. It is built on the heap, because it would overflow
/// a wasm stack.
pub fn row_table<T>(entry: impl Fn(u16) -> T) -> Box<[T; 1 << 16]> {
    let entries: Box<[T]> = (0..=u16::MAX).map(entry).collect();
    entries.try_into().unwrap_or_else(|_| unreachable!("there is one entry for each row"))
}

/// Slides a real [`Board`], so that the rules are written only once.
fn slide_row(row: u16) -> u32 {
    let mut board = Board::empty(Size::DEFAULT);
    for (column, exponent) in (0..4).zip(exponents(row.into())) {
        // The largest tiles are given different values, which keeps them from merging.
        let distinct = if exponent == LARGEST { LARGEST + column } else { exponent };
        board.cells_mut()[usize::from(column)] = Tile::from_exponent(distinct);
    }
    let [left, right] = [Direction::Left, Direction::Right].map(|direction| {
        let mut slid = board;
        slid.slide(direction);
        Shape::new(4, 4).pack(slid.cells().iter().map(|&cell| Tile::to_byte(cell))) as u32
    });
    left | right << 16
}

/// The rows and columns of a board that fits in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    rows: usize,
    pub(super) columns: usize,
}

impl Shape {
    pub(super) const fn new(rows: usize, columns: usize) -> Self {
        Self { rows, columns }
    }

    /// `None` if a side is longer than 4.
    pub fn of(size: Size) -> Option<Self> {
        (size.rows() <= 4 && size.columns() <= 4).then(|| Self::new(size.rows(), size.columns()))
    }

    /// How many bits up the word a cell lies. Cells are numbered as a [`Board`] numbers them.
    pub const fn shift(self, cell: usize) -> usize {
        cell / self.columns * 16 + cell % self.columns * 4
    }

    /// The word with these exponents, row by row. Any above [`LARGEST`] become that.
    pub fn pack(self, exponents: impl Iterator<Item = u8>) -> u64 {
        let place =
            |(cell, exponent): (_, u8)| u64::from(exponent.min(LARGEST)) << self.shift(cell);
        exponents.enumerate().map(place).sum()
    }

    /// The lowest bit of each empty cell.
    #[inline(always)]
    pub fn gaps(self, word: u64) -> u64 {
        let one_row = LOW_BITS >> (64 - 4 * self.columns);
        let cells = (one_row * 0x0001_0001_0001_0001) >> (64 - 16 * self.rows);
        zero_cells(word) & cells
    }

    /// The board after a slide in each of [`Direction::ALL`].
    #[inline(always)]
    pub fn slides(self, word: u64) -> [u64; 4] {
        let row_slides = &**ROW_SLIDES;
        let left_and_right = |word: u64, width: usize| {
            let (mut left, mut right) = (0, 0);
            for (number, row) in rows(word).into_iter().enumerate() {
                let slid = u64::from(row_slides[usize::from(row)]);
                left |= (slid & 0xffff) << (16 * number);
                right |= slid >> 16 << (16 * number);
            }
            [left, right >> (4 * (4 - width))]
        };
        let [left, right] = left_and_right(word, self.columns);
        let [up, down] = left_and_right(transposed(word), self.rows);
        [left, right, transposed(up), transposed(down)]
    }

    /// The one word that stands for a board and all its mirror images and rotations. It has the
    /// largest of the corner tiles at the bottom right.
    #[inline(always)]
    pub fn canonical(self, word: u64) -> u64 {
        let best_reflection = |word: u64| {
            let mirrored = self.mirrored(word);
            word.max(mirrored).max(self.flipped(word)).max(self.flipped(mirrored))
        };
        if self.rows == self.columns {
            best_reflection(word).max(best_reflection(transposed(word)))
        } else {
            best_reflection(word)
        }
    }

    /// With left and right swapped.
    #[inline(always)]
    fn mirrored(self, word: u64) -> u64 {
        let bytes = (word & 0x00ff_00ff_00ff_00ff) << 8 | word >> 8 & 0x00ff_00ff_00ff_00ff;
        let cells = (bytes & 0x0f0f_0f0f_0f0f_0f0f) << 4 | bytes >> 4 & 0x0f0f_0f0f_0f0f_0f0f;
        cells >> (4 * (4 - self.columns))
    }

    /// With top and bottom swapped.
    #[inline(always)]
    fn flipped(self, word: u64) -> u64 {
        let halves = word.rotate_left(32);
        let rows = (halves & 0x0000_ffff_0000_ffff) << 16 | halves >> 16 & 0x0000_ffff_0000_ffff;
        rows >> (16 * (4 - self.rows))
    }
}

#[inline(always)]
pub(super) fn rows(word: u64) -> [u16; 4] {
    [word as u16, (word >> 16) as u16, (word >> 32) as u16, (word >> 48) as u16]
}

/// With rows and columns swapped.
#[inline(always)]
pub fn transposed(word: u64) -> u64 {
    let cells = (word ^ word >> 12) & 0x0000_f0f0_0000_f0f0;
    let word = word ^ cells ^ cells << 12;
    let blocks = (word ^ word >> 24) & 0x0000_0000_ff00_ff00;
    word ^ blocks ^ blocks << 24
}

/// The exponents in all sixteen cells, with 0 for a gap.
pub fn exponents(word: u64) -> impl Iterator<Item = u8> {
    (0..16).map(move |cell| (word >> (4 * cell)) as u8 & 15)
}

/// The sum of the tiles whose exponent is `least` or more.
pub fn sum_from(word: u64, least: u8) -> u32 {
    exponents(word).filter(|&exponent| exponent >= least).map(|exponent| 1 << exponent).sum()
}

/// How many cells hold this exponent.
#[inline(always)]
pub fn count(word: u64, exponent: u8) -> u32 {
    zero_cells(word ^ (LOW_BITS * u64::from(exponent))).count_ones()
}

#[inline(always)]
fn zero_cells(word: u64) -> u64 {
    let halves = word | word >> 2;
    !(halves | halves >> 1) & LOW_BITS
}

pub(super) type WordMap<Value> = HashMap<u64, Value, BuildHasherDefault<WordHasher>>;
pub(super) type WordSet = HashSet<u64, BuildHasherDefault<WordHasher>>;

/// Hashes a word several times faster than the standard hasher does.
#[derive(Default)]
pub(super) struct WordHasher(u64);

impl Hasher for WordHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, word: u64) {
        let product = (self.0 ^ word ^ word >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.0 = product ^ product >> 32;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
