//! Keeps the tables of recent problems, and answers from them.

use game_2048_rules::board::{Board, Tile};
use game_2048_rules::game::Rules;

use super::problem::Problem;
use super::table::{Pass, Table};
use crate::question::{Chances, Unsolvable};

/// The most boards that a table holds, at 12 bytes each. All of 3×3 just fits.
const MOST_BOARDS: usize = 32_000_000;
/// A table that grows past this many boards has all the others dropped. Any for 2×4 stays below it.
const LARGE_TABLE: usize = 4_000_000;
const MOST_TABLES: usize = 4;

pub struct Solver {
    /// The one that was worked on last comes first.
    tables: Vec<Table>,
    most_boards: usize,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new(MOST_BOARDS)
    }
}

/// A position that is being solved. Dropping it loses none of the work.
pub struct Solving {
    problem: Problem,
    board: u64,
    held: u64,
    pass: Option<Pass>,
}

pub enum Solved {
    /// About this share of the work is done, from 0 to 1.
    Partly(f32),
    Wholly(Chances),
}

impl Solving {
    /// Says at once if the position is beyond the solver.
    pub fn new(board: &Board, rules: Rules, target: Tile) -> Result<Self, Unsolvable> {
        let (problem, word) = Problem::new(board, rules, target)?;
        Ok(Self { problem, board: word, held: problem.held(board), pass: None })
    }
}

impl Solver {
    /// A solver that gives up on a position which needs more than `most_boards`.
    pub fn new(most_boards: usize) -> Self {
        Self { tables: Vec::new(), most_boards }
    }

    /// Whether earlier work on the same problem has been kept.
    pub fn has_begun(&self, solving: &Solving) -> bool {
        self.tables.iter().any(|table| table.problem == solving.problem)
    }

    /// The answer, if it takes no more work.
    fn known(&self, solving: &Solving) -> Option<Chances> {
        let table = self.tables.iter().find(|table| table.problem == solving.problem)?;
        Some(Chances { moves: table.chances(solving.board)?, is_exact: true, held: solving.held })
    }

    /// Works for a few milliseconds. Only the latest [`Solving`] may be worked on.
    pub fn work(&mut self, solving: &mut Solving) -> Result<Solved, Unsolvable> {
        if solving.pass.as_ref().is_none_or(Pass::is_done)
            && let Some(chances) = self.known(solving)
        {
            return Ok(Solved::Wholly(chances));
        }
        let table = self.bring_to_front(solving.problem);
        let pass = solving.pass.get_or_insert_with(|| table.begin(solving.board));
        let (outcome, share) = (table.work(pass), pass.progress());
        if let Err(cause) = outcome {
            solving.pass = None;
            // If boards of other positions took up room, the next slice starts again without them.
            if !self.tables.remove(0).began_elsewhere(solving.board) {
                return Err(cause);
            }
        }
        Ok(Solved::Partly(share))
    }

    /// Finds or makes the problem's table, and drops the others that take too much memory.
    fn bring_to_front(&mut self, problem: Problem) -> &mut Table {
        let found = self.tables.iter().position(|table| table.problem == problem);
        let table = match found {
            Some(index) => self.tables.remove(index),
            None => Table::new(problem, self.most_boards),
        };
        if table.length > LARGE_TABLE {
            self.tables.clear();
        }
        self.tables.insert(0, table);
        self.tables.truncate(MOST_TABLES);
        &mut self.tables[0]
    }
}
