//! N-tuple networks: a board's outlook is a sum of weights, each looked up by a few cells.
//!
//! A tuple sees its cells through a view that tells only some values apart. One view for small
//! tiles and one for large keeps the tables small, and what is learnt about small tiles early in
//! a game still holds late in it.

use std::marker::PhantomData;

use super::packed::{Packed, table};

/// A run of cells within a row.
#[derive(Clone, Copy)]
pub(super) struct Run {
    row: usize,
    column: u32,
    length: u32,
}

pub(super) const fn run(row: usize, column: u32, length: u32) -> Run {
    Run { row, column, length }
}

/// The cells that together choose one weight. A run that is not needed has length 0.
pub(super) type Tuple = [Run; 3];

/// One number for each of a board's eight symmetries. The compiler turns loops over these into
/// SIMD.
pub type PerSymmetry = [u32; 8];

/// A group of tuples, and the range of tiles that they tell apart.
pub struct View {
    /// Exponents up to this look like a gap.
    pub(super) floor: u16,
    /// Each cell is seen as this many bits, so all from some exponent up look alike.
    pub(super) bits: u32,
    pub(super) tuples: &'static [Tuple],
}

impl View {
    const fn table_length(&self, [first, second, third]: &Tuple) -> usize {
        1 << (self.bits * (first.length + second.length + third.length))
    }

    const fn weight_count(&self) -> usize {
        let (mut count, mut index) = (0, 0);
        while index < self.tuples.len() {
            count += self.table_length(&self.tuples[index]);
            index += 1;
        }
        count
    }

    fn see(&self, row: u16, columns: impl Iterator<Item = usize>) -> u16 {
        let symbol = |column: usize| (row >> (4 * column) & 15).saturating_sub(self.floor);
        columns.fold(0, |seen, column| seen << self.bits | symbol(column).min((1 << self.bits) - 1))
    }

    /// Returns the start of the next view's tables.
    #[inline(always)]
    fn visit(
        &self,
        rows: &[PerSymmetry; 4],
        mut start: u32,
        visit: &mut impl FnMut(PerSymmetry),
    ) -> u32 {
        for tuple in self.tuples {
            let mut indices = [0; 8];
            for run in tuple {
                let (skipped, width) = (self.bits * run.column, self.bits * run.length);
                for (index, row) in indices.iter_mut().zip(rows[run.row]) {
                    *index = *index << width | row >> skipped & ((1 << width) - 1);
                }
            }
            visit(indices.map(|index| start + index));
            start += self.table_length(tuple) as u32;
        }
        start
    }
}

/// A network's shape. It is a type so that the compiler unrolls the lookups.
pub trait Layout<const SIDE: usize> {
    /// The view for small tiles, and the one for large tiles.
    const VIEWS: [View; 2];
    /// An outlook is the chance of lasting for about this many more moves.
    const HORIZON: f32;

    /// How many weights the network has.
    const WEIGHT_COUNT: usize = Self::VIEWS[0].weight_count() + Self::VIEWS[1].weight_count();
    /// How many tuples the two views have together.
    const TUPLES: usize = Self::VIEWS[0].tuples.len() + Self::VIEWS[1].tuples.len();
}

/// Finds the indices of the weights that a board uses.
pub struct Indexer<L, const SIDE: usize> {
    /// For every possible row, how it looks in each view, read forwards and backwards.
    rows: Box<[[[u16; 2]; 2]; 1 << 16]>,
    layout: PhantomData<L>,
}

impl<L: Layout<SIDE>, const SIDE: usize> Indexer<L, SIDE> {
    /// Builds the table of rows, which takes half a megabyte.
    pub fn new() -> Self {
        let see =
            |row| L::VIEWS.map(|view| [view.see(row, (0..SIDE).rev()), view.see(row, 0..SIDE)]);
        Self { rows: table(see), layout: PhantomData }
    }

    /// Gives the index of every tuple's weight, in each of the board's eight symmetries.
    #[inline(always)]
    pub fn visit(&self, board: Packed<SIDE>, mut visit: impl FnMut(PerSymmetry)) {
        let [small, large] = &L::VIEWS;
        let start = small.visit(&self.symmetries(board, 0), 0, &mut visit);
        large.visit(&self.symmetries(board, 1), start, &mut visit);
    }

    #[inline(always)]
    fn symmetries(&self, board: Packed<SIDE>, view: usize) -> [PerSymmetry; 4] {
        let seen = |line: u16| self.rows[usize::from(line)][view].map(u32::from);
        let (rows, columns) = (board.rows(), board.transposed().rows());
        let mut symmetries = [[0; 8]; 4];
        for near in 0..SIDE {
            let far = SIDE - 1 - near;
            let lines =
                [seen(rows[near]), seen(rows[far]), seen(columns[near]), seen(columns[far])];
            symmetries[near].copy_from_slice(lines.as_flattened());
        }
        symmetries
    }
}

impl<L: Layout<SIDE>, const SIDE: usize> Default for Indexer<L, SIDE> {
    fn default() -> Self {
        Self::new()
    }
}

/// A trained network.
pub(super) struct Network<L, const SIDE: usize> {
    indexer: Indexer<L, SIDE>,
    weights: Vec<i16>,
    /// The outlook that a weight of 1 stands for.
    step: f32,
}

impl<L: Layout<SIDE>, const SIDE: usize> Network<L, SIDE> {
    pub fn new(weights: Vec<i16>, step: f32) -> Self {
        Self { indexer: Indexer::new(), weights, step }
    }

    pub fn sum(&self, slid: Packed<SIDE>) -> f32 {
        let mut sum = 0;
        self.indexer.visit(slid, |indices| {
            sum +=
                indices.iter().map(|&index| i32::from(self.weights[index as usize])).sum::<i32>();
        });
        sum as f32 * self.step
    }
}
