//! A game's moves, and the cursor that undo and redo move along them.

use super::goal::{SMALLEST_GOAL, usual_goal};
use super::marks::{Help, Marks, Origin};
use super::moves::{Move, NewTile};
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
    goal: Tile,
    start: Position,
    /// The tiles of the start in the order in which they came, if it is an opening that was given.
    pub(super) given_opening: Option<[NewTile; 2]>,
    /// Includes the moves that were undone and can be redone.
    moves: Vec<Move>,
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

    /// A classic game that opens with two given tiles. `None` unless they are on two cells of the board.
    pub fn from_given_opening(size: Size, tiles: [NewTile; 2], seed: Seed) -> Option<Self> {
        let start = Position::given_opening(size, tiles)?;
        let game = Self::from_start(Rules::Classic, start, seed, Origin::Given);
        Some(Self { given_opening: Some(tiles), ..game })
    }

    /// A new game with the same start, seed and goal, and no moves. Its seed deals every new tile.
    pub fn again(&self) -> Self {
        let (rules, seed) = (self.rules, self.seed.clone());
        let game = if self.origin.has_chosen_start() && self.start.turn == 0 {
            Self::from_start(rules, self.start, seed, Origin::SetUp)
        } else {
            Self::new(rules, self.start.board.size(), seed, Origin::Seeded)
        };
        Self { goal: self.goal, ..game }
    }

    pub(super) fn from_start(rules: Rules, start: Position, seed: Seed, origin: Origin) -> Self {
        let (marks, given_opening, moves, checkpoints) = Default::default();
        let (goal, position) = (usual_goal(rules, &start), start);
        Self {
            rules,
            seed,
            origin,
            marks,
            goal,
            start,
            given_opening,
            moves,
            checkpoints,
            position,
        }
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

    /// Changes where its start is said to come from. A game with given tiles keeps its origin.
    pub fn set_origin(&mut self, origin: Origin) {
        if !self.has_given_tiles() {
            self.origin = origin;
        }
    }

    /// The tile that wins it.
    pub fn goal(&self) -> Tile {
        self.goal
    }

    /// Its goal unless [another is set](Self::set_goal): 2048, or [less on a small board](Variant::goal).
    pub fn usual_goal(&self) -> Tile {
        usual_goal(self.rules, &self.start)
    }

    /// Changes the tile that wins it. A goal below 16 counts as 16.
    pub fn set_goal(&mut self, goal: Tile) {
        self.goal = goal.max(SMALLEST_GOAL);
    }

    /// Whether the board holds the goal, or a larger tile.
    pub fn is_won(&self) -> bool {
        self.position.board.top_tile() >= Some(self.goal)
    }

    /// Marks it as played with this kind of help.
    pub fn add_help(&mut self, help: Help) {
        self.marks.add_help(help);
    }

    /// How things stand at the cursor.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Whether its seed dealt its start and every tile since. Any other game, with its score, is only
    /// what the record claims.
    pub fn starts_at_opening(&self) -> bool {
        let dealt = Position::opening(self.rules, self.start.board.size(), &self.seed);
        self.start == dealt && !self.has_given_tiles()
    }

    /// Whether any of its tiles was ever given, and not dealt by its seed. Undoing those moves does not
    /// change that, and an excerpt keeps it.
    pub fn has_given_tiles(&self) -> bool {
        self.origin == Origin::Given
    }

    /// Whether the tiles that it opened with were given too, as in a replay from another site.
    pub fn has_given_opening(&self) -> bool {
        self.given_opening.is_some()
    }

    /// Whether any of its moves has a time.
    pub fn has_times(&self) -> bool {
        self.moves.iter().any(|each| each.milliseconds.is_some())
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
        self.play_timed(direction, None)
    }

    /// Plays a turn as [`play`](Self::play) does, and notes how long after the last one it came.
    ///
    /// If this is the move that [`redo`](Self::redo) would play, and its tile was given, it is redone. So it
    /// gets that tile again, and the given moves after it can still be redone too.
    pub fn play_timed(&mut self, direction: Direction, milliseconds: Option<u32>) -> Option<Turn> {
        let undone = self.undone_move().filter(|undone| undone.direction == direction);
        if let Some(tile) = undone.and_then(|undone| undone.given) {
            let turn = self.position.play_given(self.rules, direction, tile).ok()?;
            return Some(Turn { wins: false, ..turn });
        }
        self.play_move(Move { milliseconds, ..direction.into() })
    }

    /// Plays exactly this move, in place of any that were undone. A given tile makes the game's origin
    /// [`Origin::Given`] for good. Returns `None`, and changes nothing, if the rules refuse the move
    /// or its tile.
    pub fn play_move(&mut self, next: Move) -> Option<Turn> {
        self.play_dealt(next, &mut self.position.dealer(&self.seed))
    }

    pub(super) fn play_dealt(&mut self, next: Move, dealer: &mut Dealer) -> Option<Turn> {
        let before = self.position;
        let turn = self.position.play(self.rules, dealer, next)?;
        if next.given.is_some() {
            self.origin = Origin::Given;
        }
        self.drop_moves_after(before.turn);
        self.moves.push(next);
        if self.position.turn.is_multiple_of(CHECKPOINT_INTERVAL) {
            self.checkpoints.push(self.position);
        }
        if self.moves.len() > Self::MOVE_LIMIT {
            self.drop_oldest_move();
        }
        // Making 2048 leaves its mark at once, under any goal. Another goal leaves one when it is undone.
        let is_first_2048 = turn.wins && !self.start.is_won() && self.marks.celebrate(Tile::GOAL);
        let wins = match self.goal {
            Tile::GOAL => is_first_2048,
            goal => {
                !self.marks.has_celebrated(goal)
                    && self.is_won()
                    && before.board.top_tile() < Some(goal)
            }
        };
        Some(Turn { wins, ..turn })
    }

    /// Takes back a move and marks the game as helped. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        let possible = self.position.turn > self.first_turn();
        if possible {
            if self.is_won() && self.start.board.top_tile() < Some(self.goal) {
                // Making the goal again must not be a second win.
                self.marks.celebrate(self.goal);
            }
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
        self.undone_move().map(|undone| undone.direction)
    }

    /// The move that redo would play, with its given tile and its time.
    pub fn undone_move(&self) -> Option<Move> {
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
        for &each in self.moves(position.turn, turn) {
            position.play(self.rules, dealer, each);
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
        let with_board = |&each: &Move| {
            let board = position.board;
            position.play(self.rules, dealer, each);
            (board, each.direction)
        };
        self.moves(from, to).iter().map(with_board).collect()
    }

    /// The moves between two turns.
    ///
    /// # Panics
    ///
    /// If a turn is outside [`first_turn`](Self::first_turn) to [`last_turn`](Self::last_turn).
    pub fn moves(&self, from: u64, to: u64) -> &[Move] {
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
        self.given_opening = None;
        self.start.play(self.rules, &mut self.start.dealer(&self.seed), self.moves.remove(0));
        if self.start.turn.is_multiple_of(CHECKPOINT_INTERVAL) {
            self.checkpoints.remove(0);
        }
    }
}
