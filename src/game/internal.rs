//! What the web game does with games beyond the public rules.

use super::{Game, Help, Origin, Position, Record, Rules, Seed, Variant};
use crate::board::{Board, Size};

impl Game {
    /// A classic game that was begun in another program.
    pub(crate) fn taken_over(board: Board, score: u64, seed: Seed) -> Self {
        let start = Position { score, ..Position::set_up(Rules::Classic, board) };
        Self::from_start(Rules::Classic, start, seed, Origin::Imported)
    }

    pub(crate) fn add_help(&mut self, help: Help) {
        self.marks.add_help(help);
    }

    /// Drops the moves that were undone, so that the game ends at its cursor.
    pub(crate) fn forget_redo(&mut self) {
        self.drop_moves_after(self.position.turn);
    }

    /// Whether `excerpt` starts exactly where the cursor stands.
    pub(crate) fn leads_to(&self, excerpt: &Record) -> bool {
        self.position == excerpt.start && self.seed == excerpt.seed
    }

    pub(crate) fn variant(&self) -> Variant {
        Variant { size: self.start.board.size(), rules: self.rules }
    }
}

impl Record {
    pub(crate) fn variant(&self) -> Variant {
        Variant { size: self.start.board.size(), rules: self.rules }
    }
}

impl Variant {
    pub fn all() -> impl Iterator<Item = Self> {
        (2..).map_while(Size::new).flat_map(|size| Rules::ALL.map(|rules| Self { size, rules }))
    }
}
