//! A game's moves, and the cursor that undo and redo move along them.

use super::marks::{Help, Marks, Origin};
use super::position::{Position, Turn};
use super::record;
use super::rules::Rules;
use super::seed::{Dealer, Seed};
use super::variant::Variant;
use crate::board::{Board, Direction, Size, Tile};

/// A position is kept this often, so that reaching any turn replays fewer moves than this.
const CHECKPOINT_INTERVAL: u64 = 32;

/// A start, the moves played from it, and a cursor among them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    seed: Seed,
    origin: Origin,
    pub(super) marks: Marks,
    start: Position,
    /// Includes the moves that were undone and can be redone.
    moves: Vec<Direction>,
    /// The position at every multiple of the interval after the start.
    checkpoints: Vec<Position>,
    position: Position,
}

impl Game {
    /// The most moves that a game keeps. Beyond that, each new move drops the oldest, and the
    /// game's start advances by one turn.
    pub const MOVE_LIMIT: usize = record::MOVE_LIMIT;

    /// A game that opens with the tiles that `seed` deals.
    pub fn new(rules: Rules, size: Size, seed: Seed, origin: Origin) -> Self {
        Self::from_start(rules, Position::opening(rules, size, &seed), seed, origin)
    }

    /// A game that starts from `board`. The seed deals the tiles that follow.
    pub fn set_up(rules: Rules, board: Board, seed: Seed) -> Self {
        Self::from_start(rules, Position::set_up(rules, board), seed, Origin::SetUp)
    }

    /// A classic game that continues from the board and the score of another program.
    pub fn taken_over(board: Board, score: u64, seed: Seed) -> Self {
        let start = Position { score, ..Position::set_up(Rules::Classic, board) };
        Self::from_start(Rules::Classic, start, seed, Origin::Imported)
    }

    /// A new game with the same start and the same tiles, and no moves.
    pub fn again(&self) -> Self {
        let (rules, seed) = (self.rules, self.seed.clone());
        if self.origin.has_chosen_start() && self.start.turn == 0 {
            Self::from_start(rules, self.start, seed, Origin::SetUp)
        } else {
            Self::new(rules, self.start.board.size(), seed, Origin::Seeded)
        }
    }

    pub(super) fn from_start(rules: Rules, start: Position, seed: Seed, origin: Origin) -> Self {
        let (marks, moves, checkpoints) = Default::default();
        Self { rules, seed, origin, marks, start, moves, checkpoints, position: start }
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Its size and rule set.
    pub fn variant(&self) -> Variant {
        Variant { size: self.start.board.size(), rules: self.rules }
    }

    /// The seed that deals its tiles.
    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    /// Where its start came from.
    pub fn origin(&self) -> Origin {
        self.origin
    }

    /// What has happened to it that its moves do not show.
    pub fn marks(&self) -> Marks {
        self.marks
    }

    /// Changes where its start is said to come from.
    pub fn set_origin(&mut self, origin: Origin) {
        self.origin = origin;
    }

    /// Marks it as played with this kind of help.
    pub fn add_help(&mut self, help: Help) {
        self.marks.add_help(help);
    }

    /// Marks that a win at this goal has been announced. Making 2048 does that by itself. A goal
    /// below 16 leaves no mark.
    pub fn celebrate(&mut self, goal: Tile) {
        self.marks.celebrate(goal);
    }

    /// How things stand at the cursor.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Whether it starts with the tiles that its seed deals. Any other start, with its score,
    /// is only what the record claims.
    pub fn starts_at_opening(&self) -> bool {
        self.start == Position::opening(self.rules, self.start.board.size(), &self.seed)
    }

    /// The earliest turn that it can go back to: 0, unless its earliest moves are not kept.
    pub fn first_turn(&self) -> u64 {
        self.start.turn
    }

    /// The latest turn that it can go forward to.
    pub fn last_turn(&self) -> u64 {
        self.start.turn + self.moves.len() as u64
    }

    /// Plays a turn in place of any that were undone. Returns `None`, and changes nothing, if
    /// the rules refuse it.
    pub fn play(&mut self, direction: Direction) -> Option<Turn> {
        self.play_dealt(direction, &mut self.position.dealer(&self.seed))
    }

    pub(super) fn play_dealt(&mut self, direction: Direction, dealer: &mut Dealer) -> Option<Turn> {
        let from = self.position.turn;
        let mut turn = self.position.play(self.rules, dealer, direction)?;
        self.drop_moves_after(from);
        self.moves.push(direction);
        if self.position.turn.is_multiple_of(CHECKPOINT_INTERVAL) {
            self.checkpoints.push(self.position);
        }
        if self.moves.len() > Self::MOVE_LIMIT {
            self.drop_oldest_move();
        }
        turn.wins = turn.wins && !self.start.is_won() && self.marks.celebrate(Tile::GOAL);
        Some(turn)
    }

    /// Takes back a move and marks the game as helped. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        let possible = self.position.turn > self.first_turn();
        if possible {
            self.seek(self.position.turn - 1);
            self.marks.add_help(Help::Undo);
        }
        possible
    }

    /// Plays an undone move again. Returns whether there was one.
    pub fn redo(&mut self) -> bool {
        let possible = self.position.turn < self.last_turn();
        self.seek(self.position.turn + 1);
        possible
    }

    /// Puts the cursor at `turn`, or as near as the game reaches. Leaves no mark.
    pub fn seek(&mut self, turn: u64) {
        self.position = self.position_at(turn.max(self.first_turn()).min(self.last_turn()));
    }

    /// The move that redo would play.
    pub fn next_move(&self) -> Option<Direction> {
        self.moves.get(self.move_index(self.position.turn)).copied()
    }

    /// Drops the moves that were undone, so that the game ends at its cursor.
    pub fn forget_redo(&mut self) {
        self.drop_moves_after(self.position.turn);
    }

    /// The position at a turn. The cursor stays where it is.
    ///
    /// # Panics
    ///
    /// If the turn is outside [`first_turn`](Self::first_turn) to [`last_turn`](Self::last_turn).
    pub fn position_at(&self, turn: u64) -> Position {
        let checkpoints = &self.checkpoints[..self.checkpoints_up_to(turn)];
        let mut position = *checkpoints.last().unwrap_or(&self.start);
        let dealer = &mut position.dealer(&self.seed);
        for &direction in self.moves(position.turn, turn) {
            position.play(self.rules, dealer, direction);
        }
        position
    }

    /// The board of [`position_at`](Self::position_at).
    pub fn board_at(&self, turn: u64) -> Board {
        self.position_at(turn).board
    }

    /// The moves between two turns, each with the board that it was made on.
    ///
    /// # Panics
    ///
    /// If a turn is outside [`first_turn`](Self::first_turn) to [`last_turn`](Self::last_turn).
    pub fn moves_between(&self, from: u64, to: u64) -> Vec<(Board, Direction)> {
        let mut position = self.position_at(from);
        let dealer = &mut position.dealer(&self.seed);
        let with_board = |&direction| {
            let board = position.board;
            position.play(self.rules, dealer, direction);
            (board, direction)
        };
        self.moves(from, to).iter().map(with_board).collect()
    }

    /// The moves between two turns that the game reaches.
    pub(super) fn moves(&self, from: u64, to: u64) -> &[Direction] {
        &self.moves[self.move_index(from)..self.move_index(to)]
    }

    fn drop_moves_after(&mut self, turn: u64) {
        self.moves.truncate(self.move_index(turn));
        self.checkpoints.truncate(self.checkpoints_up_to(turn));
    }

    fn move_index(&self, turn: u64) -> usize {
        (turn - self.start.turn) as usize
    }

    fn checkpoints_up_to(&self, turn: u64) -> usize {
        (turn / CHECKPOINT_INTERVAL - self.start.turn / CHECKPOINT_INTERVAL) as usize
    }

    fn drop_oldest_move(&mut self) {
        self.start.play(self.rules, &mut self.start.dealer(&self.seed), self.moves.remove(0));
        if self.start.turn.is_multiple_of(CHECKPOINT_INTERVAL) {
            self.checkpoints.remove(0);
        }
    }
}
