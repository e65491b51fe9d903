use super::rules::{Rules, Scoring};
use super::seed::{Dealer, Seed};
use crate::board::{Board, Direction, Size, Tile};

/// A seed's first two tiles are reserved for the opening, even in a game that uses fewer. So each
/// turn gets the same tile number whatever the rules and the start.
const OPENING_TILES: u64 = 2;

/// How a game stands between two turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) board: Board,
    pub(super) score: u64,
    pub(super) turn: u64,
    /// Whether the game ended because a press moved nothing on a full board, which left no room for
    /// the new tile. Only the relentless rules allow such a press.
    pub(super) jammed: bool,
}

/// What one turn did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// What it added to the score.
    pub gained: u64,
    /// The cell of the new tile, unless there was no room for one.
    pub spawned: Option<usize>,
    /// Whether it made the game's first 2048. That happens once, however often it is undone.
    pub wins: bool,
}

impl Position {
    pub(super) fn opening(rules: Rules, size: Size, seed: &Seed) -> Self {
        let (mut board, dealer) = (Board::empty(size), &mut seed.dealer(0));
        for _ in 0..rules.description().opening_tiles {
            deal(&mut board, rules, dealer);
        }
        Self::set_up(rules, board)
    }

    pub(super) fn set_up(rules: Rules, board: Board) -> Self {
        let score = match rules.description().scoring {
            Scoring::Merges => 0,
            Scoring::Tiles => board.sum(),
        };
        Self { board, score, turn: 0, jammed: false }
    }

    /// The tiles.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The score.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// The number of turns played to get here.
    pub fn turn(&self) -> u64 {
        self.turn
    }

    /// Whether the board holds 2048 or more.
    pub fn is_won(&self) -> bool {
        self.board.top_tile() >= Some(Tile::GOAL)
    }

    /// Whether no further turn can be played.
    pub fn is_over(&self) -> bool {
        self.jammed || self.board.is_stuck()
    }

    /// Whether the parts of a position that was read from outside agree with each other.
    pub(super) fn is_possible(&self, rules: Rules) -> bool {
        let rules = rules.description();
        (rules.may_pass || !self.jammed)
            && (rules.scoring == Scoring::Merges || self.score == self.board.sum())
            && self.board.top_tile().is_some()
    }

    /// Deals the tiles of the turns that follow this position.
    pub(super) fn dealer(&self, seed: &Seed) -> Dealer {
        seed.dealer(OPENING_TILES + self.turn)
    }

    pub(super) fn play(
        &mut self,
        rules: Rules,
        dealer: &mut Dealer,
        direction: Direction,
    ) -> Option<Turn> {
        if self.jammed {
            return None;
        }
        let slide = self.board.slide(direction);
        if !slide.moved && (!rules.description().may_pass || self.board.is_stuck()) {
            return None;
        }
        let spawned = deal(&mut self.board, rules, dealer);
        let gained = match rules.description().scoring {
            Scoring::Merges => slide.gained,
            Scoring::Tiles => {
                spawned.and_then(|cell| self.board.cells()[cell]).map_or(0, Tile::value)
            }
        };
        self.score = self.score.saturating_add(gained);
        self.turn += 1;
        self.jammed = spawned.is_none();
        let wins = slide.gained >= Tile::GOAL.value() && self.is_won();
        Some(Turn { gained, spawned, wins })
    }
}

/// Puts the game's next tile on the board, and returns its cell.
fn deal(board: &mut Board, rules: Rules, dealer: &mut Dealer) -> Option<usize> {
    let (cell, value) = dealer.draw();
    let is_four = rules.description().four_one_in.is_some_and(|odds| value <= u32::MAX / odds);
    board.spawn(if is_four { Tile::FOUR } else { Tile::TWO }, cell)
}
