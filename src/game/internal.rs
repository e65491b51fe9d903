//! What the web game does with games beyond the public rules.

use super::{Game, Help, Origin, Position, Record, Rules, Seed, Variant};
use crate::board::{Board, Size};

impl Game {
    /// A classic game that was begun in another program.
    pub fn taken_over(board: Board, score: u64, seed: Seed) -> Self {
        let start = Position { score, ..Position::set_up(Rules::Classic, board) };
        Self::from_start(Rules::Classic, start, seed, Origin::Imported)
    }

    /// A fresh game with the same start and the same tiles.
    pub fn again(&self) -> Self {
        let (rules, seed) = (self.rules, self.seed.clone());
        if self.origin.has_chosen_start() && self.start.turn == 0 {
            Self::from_start(rules, self.start, seed, Origin::SetUp)
        } else {
            Self::new(rules, self.start.board.size(), seed, Origin::Seeded)
        }
    }

    pub fn set_origin(&mut self, origin: Origin) {
        self.origin = origin;
    }

    pub fn add_help(&mut self, help: Help) {
        self.marks.add_help(help);
    }

    /// Drops the moves that were undone, so that the game ends at its cursor.
    pub fn forget_redo(&mut self) {
        self.drop_moves_after(self.position.turn);
    }

    /// Whether `excerpt` starts exactly where the cursor stands.
    pub fn leads_to(&self, excerpt: &Record) -> bool {
        self.position == excerpt.start && self.seed == excerpt.seed
    }

    pub fn variant(&self) -> Variant {
        Variant { size: self.start.board.size(), rules: self.rules }
    }
}

impl Record {
    /// The start, and the position after each move.
    pub fn positions(&self) -> Vec<Position> {
        let (mut position, dealer) = (self.start, &mut self.start.dealer(&self.seed));
        let after = self
            .moves
            .iter()
            .map_while(|&direction| position.play(self.rules, dealer, direction).map(|_| position));
        [self.start].into_iter().chain(after).collect()
    }

    pub fn last_turn(&self) -> u64 {
        self.start.turn + self.moves.len() as u64
    }

    pub fn variant(&self) -> Variant {
        Variant { size: self.start.board.size(), rules: self.rules }
    }
}

impl Variant {
    pub fn all() -> impl Iterator<Item = Self> {
        (2..).map_while(Size::new).flat_map(|size| Rules::ALL.map(|rules| Self { size, rules }))
    }
}
