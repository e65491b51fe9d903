//! What is to be solved, apart from the position: the rules, the target and the held tiles.

use game_2048_rules::board::{Board, Tile};
use game_2048_rules::game::Rules;

use super::held::held_cells;
use crate::engine::grid::bits;
use crate::engine::word::{self, LARGEST, Shape};
use crate::question::{Unsolvable, exponent, new_tiles};

/// The most cells on a board that is solved with no tile held.
const LARGEST_AREA: usize = 9;
/// More than all the new tiles of a game on nine cells can add up to.
const MOST_GROWTH: u64 = 4096;

/// All positions of one problem share their work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Problem {
    shape: Shape,
    rules: Rules,
    target: Tile,
    /// All four bits of each held cell.
    held_mask: u64,
    /// The word with only the held tiles in it.
    held_tiles: u64,
    /// The lowest bit of each held cell whose tile is smaller than the target, and can merge in a word.
    chain: u64,
}

/// Where a move leads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// The target is made, or is now certain.
    Won,
    /// The move shifts a held tile, or ends the game.
    Lost,
    /// The game goes on from this board, which awaits its new tile.
    Open(u64),
}

/// Says at once, and without any table, if a position is beyond the solver.
pub fn check_solvable(board: &Board, target: Tile) -> Result<(), Unsolvable> {
    Problem::new(board, Rules::Classic, target).map(drop)
}

impl Problem {
    /// The problem that `board` belongs to, and the board as a word.
    pub fn new(board: &Board, rules: Rules, target: Tile) -> Result<(Self, u64), Unsolvable> {
        let shape = Shape::of(board.size()).ok_or(Unsolvable::LargeBoard)?;
        let held = if board.size().area() <= LARGEST_AREA {
            Vec::new()
        } else {
            held_cells(board, target)?
        };
        if !fits_in_word(board, &held) {
            return Err(Unsolvable::LargeTiles);
        }
        let word = shape.pack(board.cells().iter().map(exponent));
        let low_bit = |&cell: &usize| 1 << shape.shift(cell);
        let held_mask = 15 * held.iter().map(low_bit).sum::<u64>();
        let can_start_chain =
            |&&cell: &&usize| exponent(&board.cells()[cell]) < target.exponent().min(LARGEST);
        let chain = held.iter().filter(can_start_chain).map(low_bit).sum();
        Ok((Self { shape, rules, target, held_mask, held_tiles: word & held_mask, chain }, word))
    }

    /// One bit for each held cell, numbered as `board` numbers them.
    pub fn held(&self, board: &Board) -> u64 {
        let is_held = |&cell: &usize| self.held_mask >> self.shape.shift(cell) & 1 == 1;
        (0..board.size().area()).filter(is_held).map(|cell| 1 << cell).sum()
    }

    /// About how much the new tiles have to add to this board before the target can be made.
    pub fn missing(&self, board: u64) -> u64 {
        let parts = word::sum_from(board, 1) - word::sum_from(board, self.target.exponent());
        self.target.value().saturating_sub(parts.into())
    }

    /// The outcome of each of `Direction::ALL` that the rules allow.
    #[inline(always)]
    pub fn moves(&self, board: u64) -> [Option<Outcome>; 4] {
        let slides = self.shape.slides(board);
        let may_pass = self.rules.description().may_pass && slides.iter().any(|&it| it != board);
        let half = (self.target.exponent() - 1).min(LARGEST);
        let has_two_halves = word::count(board, half) >= 2;
        slides.map(|slid| {
            (slid != board || may_pass).then(|| self.outcome(board, slid, has_two_halves))
        })
    }

    #[inline(always)]
    fn outcome(&self, board: u64, slid: u64, has_two_halves: bool) -> Outcome {
        let large = |word| word::sum_from(word, self.target.exponent());
        if slid & self.held_mask != self.held_tiles {
            if self.chain_has_started(slid) { Outcome::Won } else { Outcome::Lost }
        } else if has_two_halves && large(slid) > large(board) {
            Outcome::Won
        } else if self.shape.gaps(slid) == 0 {
            Outcome::Lost
        } else if self.held_mask == 0 {
            Outcome::Open(self.shape.canonical(slid))
        } else {
            Outcome::Open(slid)
        }
    }

    /// Whether each held cell that has changed is of the chain, and has doubled.
    fn chain_has_started(&self, slid: u64) -> bool {
        let has_changed = |&low_bit: &u64| (slid ^ self.held_tiles) & (15 * low_bit) != 0;
        slid & self.held_mask == self.held_tiles + bits(self.chain).filter(has_changed).sum::<u64>()
    }

    /// Calls `visit` with each board that a new tile can make of `slid`, and with its chance.
    #[inline(always)]
    pub fn deals(&self, slid: u64, mut visit: impl FnMut(u64, Tile, f64)) {
        let gaps = self.shape.gaps(slid);
        let each = f64::from(gaps.count_ones()).recip();
        for gap in bits(gaps) {
            for (tile, odds) in new_tiles(self.rules) {
                visit(slid | (gap * u64::from(tile.exponent())), tile, odds * each);
            }
        }
    }
}

/// In a word, all tiles from 32768 look alike and never merge. That is true to the game as long as
/// they all differ, and the free tiles cannot make another.
fn fits_in_word(board: &Board, held: &[usize]) -> bool {
    let (mut huge_tiles, mut free_sum) = (0, 0);
    for (cell, tile) in board.cells().iter().enumerate() {
        match tile.map(|tile| (tile.exponent(), tile.value())) {
            Some((LARGEST.., value)) if huge_tiles & value != 0 => return false,
            Some((LARGEST.., value)) => huge_tiles |= value,
            Some((_, value)) if !held.contains(&cell) => free_sum += value,
            _ => {}
        }
    }
    free_sum + MOST_GROWTH < 1 << LARGEST
}
