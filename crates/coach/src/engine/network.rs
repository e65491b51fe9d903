//! N-tuple networks: a board's outlook comes from a sum of weights, each looked up by a few cells.

use std::marker::PhantomData;

use super::packed::PackedGrid;
use super::tuples::{Indices, View};
use super::word::{row_table, rows, transposed};

/// How a network gives the same outlook to a board's mirror images.
pub enum Symmetry {
    /// Every tuple is looked up on all eight images of a square board. Few weights then serve any
    /// arrangement of the tiles.
    Summed,
    /// The board is turned so that its largest corner is at the bottom right, and each tuple is
    /// looked up once. This is quicker, and each weight knows where it is among the large tiles.
    Oriented,
}

/// How the sum of the weights becomes an outlook.
pub enum Output {
    /// The sum is the outlook.
    Linear,
    /// The sum is the logarithm of the odds. A weakness then multiplies the risk, so it is learnt
    /// once for roomy and for crowded boards.
    Logistic,
}

/// A network's shape. It is a type so that the compiler unrolls the lookups.
pub trait Layout {
    /// The boards that it judges.
    type Board: PackedGrid;

    /// The view for small tiles, and the one for large tiles.
    const VIEWS: [View; 2];
    /// How it treats mirror images.
    const SYMMETRY: Symmetry;
    /// What the sum of its weights stands for.
    const OUTPUT: Output;
    /// An outlook is the chance of lasting for about this many more moves.
    const HORIZON: f32;

    /// How many weights the network has.
    const WEIGHT_COUNT: usize =
        (Self::VIEWS[0].weight_count() + Self::VIEWS[1].weight_count()) as usize;
    /// How many weights one board uses.
    const LOOKUPS: usize = (Self::VIEWS[0].tuples.len() + Self::VIEWS[1].tuples.len())
        * if matches!(Self::SYMMETRY, Symmetry::Summed) { 8 } else { 1 };

    /// Whether the network's job is done on this board, which gives it an outlook of 1.
    fn is_won(_board: Self::Board) -> bool {
        false
    }

    /// The outlook for a sum of weights.
    #[inline(always)]
    fn outlook(sum: f32) -> f32 {
        match Self::OUTPUT {
            Output::Linear => sum,
            Output::Logistic => (1.0 + (-sum).exp()).recip(),
        }
    }
}

/// Finds the indices of the weights that a board uses.
pub struct Indexer<L> {
    /// For every possible row, how it looks in each view, read forwards and backwards.
    rows: Box<[[[u16; 2]; 2]; 1 << 16]>,
    layout: PhantomData<L>,
}

impl<L: Layout> Indexer<L> {
    const COLUMNS: usize = L::Board::SHAPE.columns;

    /// Builds the table of rows, which takes half a megabyte.
    pub fn new() -> Self {
        let see = |row| {
            let columns = || 0..Self::COLUMNS;
            L::VIEWS.map(|view| [view.see(row, columns().rev()), view.see(row, columns())])
        };
        Self { rows: row_table(see), layout: PhantomData }
    }

    /// Gives the indices of all the weights that the board uses.
    #[inline(always)]
    pub fn visit(&self, board: L::Board, mut visit: impl FnMut(Indices)) {
        let ([small, large], word) = (&L::VIEWS, board.word());
        match L::SYMMETRY {
            Symmetry::Summed => {
                small.visit_eight_boards(&self.images(word, 0), 0, &mut visit);
                large.visit_eight_boards(&self.images(word, 1), small.weight_count(), &mut visit);
            }
            Symmetry::Oriented => {
                let seen =
                    rows(L::Board::SHAPE.canonical(word)).map(|it| self.rows[usize::from(it)]);
                let forwards = |view: usize| seen.map(|row| u32::from(row[view][0]));
                small.visit_one_board(forwards(0), 0, &mut visit);
                large.visit_one_board(forwards(1), small.weight_count(), &mut visit);
            }
        }
    }

    /// Each row of a square board's eight mirror images, as one view sees it.
    #[inline(always)]
    fn images(&self, word: u64, view: usize) -> [[u32; 8]; 4] {
        let seen = |line: u16| self.rows[usize::from(line)][view].map(u32::from);
        let (rows, columns) = (rows(word), rows(transposed(word)));
        let mut images = [[0; 8]; 4];
        for near in 0..Self::COLUMNS {
            let far = Self::COLUMNS - 1 - near;
            let lines =
                [seen(rows[near]), seen(rows[far]), seen(columns[near]), seen(columns[far])];
            images[near].copy_from_slice(lines.as_flattened());
        }
        images
    }
}

impl<L: Layout> Default for Indexer<L> {
    fn default() -> Self {
        Self::new()
    }
}

/// A trained network.
pub struct Network<L> {
    indexer: Indexer<L>,
    weights: Vec<i16>,
    /// What a weight of 1 adds to the sum.
    step: f32,
}

impl<L: Layout> Network<L> {
    pub(super) fn new(weights: Vec<i16>, step: f32) -> Self {
        Self { indexer: Indexer::new(), weights, step }
    }

    /// The sum of the weights that a board uses.
    pub fn sum(&self, slid: L::Board) -> f32 {
        let mut sum = 0;
        self.indexer.visit(slid, |indices| {
            sum +=
                indices.iter().map(|&index| i32::from(self.weights[index as usize])).sum::<i32>();
        });
        sum as f32 * self.step
    }
}
