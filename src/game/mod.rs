//! A game as a value: rules, a seed, a start and moves.
//!
//! Nothing here knows how a game is shown or stored.
//!
//! ```
//! use game_2048::board::{Direction, Size};
//! use game_2048::game::{Game, Origin, Rules, Seed};
//!
//! let seed = Seed::new("tea time")?;
//! let mut game = Game::new(Rules::Classic, Size::DEFAULT, seed, Origin::Seeded);
//! let mut again = game.clone();
//! for direction in Direction::ALL {
//!     game.play(direction);
//!     again.play(direction);
//! }
//! assert_eq!(game.position(), again.position());
//! # Ok::<(), game_2048::game::SeedError>(())
//! ```

pub mod base64url;
mod link;
mod marks;
mod position;
mod record;
pub mod rules;
mod seed;
mod serialize;

// What only the web game and the coach's lab need.
mod internal;
mod reviewing;
mod variant;

pub use marks::{Help, Marks, Origin};
pub use position::{Position, Turn};
pub use record::{Record, RecordError};
pub use rules::Rules;
pub use seed::{Seed, SeedError};
pub use variant::Variant;

use seed::Dealer;

use crate::board::{Board, Direction, Size};

/// A position is kept this often, so that reaching any turn replays fewer moves than this.
const CHECKPOINT_INTERVAL: u64 = 32;

/// A start, the moves played from it, and a cursor among them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    seed: Seed,
    origin: Origin,
    marks: Marks,
    start: Position,
    /// Includes the moves that were undone and can be redone.
    moves: Vec<Direction>,
    /// The position at every multiple of the interval after the start.
    checkpoints: Vec<Position>,
    position: Position,
}

impl Game {
    /// The most moves that a game keeps. Older ones fold into its start.
    pub const MOVE_LIMIT: usize = 250_000;

    /// A game that opens with the tiles that `seed` deals.
    pub fn new(rules: Rules, size: Size, seed: Seed, origin: Origin) -> Self {
        Self::from_start(rules, Position::opening(rules, size, &seed), seed, origin)
    }

    /// A game that starts from `board`. The seed deals the tiles that follow.
    pub fn set_up(rules: Rules, board: Board, seed: Seed) -> Self {
        Self::from_start(rules, Position::set_up(rules, board), seed, Origin::SetUp)
    }

    fn from_start(rules: Rules, start: Position, seed: Seed, origin: Origin) -> Self {
        let (marks, moves, checkpoints) = Default::default();
        Self { rules, seed, origin, marks, start, moves, checkpoints, position: start }
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> Rules {
        self.rules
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

    /// How things stand at the cursor.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Whether it starts with the tiles that its seed deals. Any other start, with its score,
    /// is only what the record claims.
    pub fn starts_at_opening(&self) -> bool {
        self.start == Position::opening(self.rules, self.start.board.size(), &self.seed)
    }

    /// The earliest turn that it can go back to: 0, unless moves were folded away.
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

    fn play_dealt(&mut self, direction: Direction, dealer: &mut Dealer) -> Option<Turn> {
        let from = self.position.turn;
        let mut turn = self.position.play(self.rules, dealer, direction)?;
        self.drop_moves_after(from);
        self.moves.push(direction);
        if self.position.turn.is_multiple_of(CHECKPOINT_INTERVAL) {
            self.checkpoints.push(self.position);
        }
        if self.moves.len() > Self::MOVE_LIMIT {
            self.fold_oldest_move();
        }
        turn.wins = turn.wins && !self.start.is_won() && self.marks.celebrate();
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

    /// The game up to the cursor, for storing or sharing.
    pub fn record(&self) -> Record {
        self.excerpt(self.first_turn(), self.position.turn)
    }

    /// The moves between two turns that the game reaches, as a game of their own.
    pub fn excerpt(&self, from: u64, to: u64) -> Record {
        Record {
            rules: self.rules,
            seed: self.seed.clone(),
            origin: self.origin,
            marks: self.marks,
            start: self.position_at(from),
            moves: self.moves[self.move_index(from)..self.move_index(to)].to_vec(),
        }
    }

    /// Plays an excerpt's moves from the cursor, and takes its marks.
    pub fn append(&mut self, excerpt: &Record) -> Result<(), RecordError> {
        let dealer = &mut self.position.dealer(&self.seed);
        for &direction in &excerpt.moves {
            self.play_dealt(direction, dealer)
                .ok_or(RecordError::IllegalMove(self.position.turn + 1))?;
        }
        self.marks.add_all(excerpt.marks);
        Ok(())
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

    pub fn position_at(&self, turn: u64) -> Position {
        let checkpoints = &self.checkpoints[..self.checkpoints_up_to(turn)];
        let mut position = *checkpoints.last().unwrap_or(&self.start);
        let dealer = &mut position.dealer(&self.seed);
        for &direction in &self.moves[self.move_index(position.turn)..self.move_index(turn)] {
            position.play(self.rules, dealer, direction);
        }
        position
    }

    fn fold_oldest_move(&mut self) {
        self.start.play(self.rules, &mut self.start.dealer(&self.seed), self.moves.remove(0));
        if self.start.turn.is_multiple_of(CHECKPOINT_INTERVAL) {
            self.checkpoints.remove(0);
        }
    }
}
