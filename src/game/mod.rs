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

mod position;
mod rules;
mod seed;

pub use position::{Position, Turn};
pub use rules::Rules;
pub use seed::{Seed, SeedError};

use crate::board::{Board, Direction, Size};

/// Where a game's start came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// A seed that nobody chose.
    Random,
    /// A seed that somebody chose.
    Seeded,
    /// A position that somebody chose.
    SetUp,
}

impl Origin {
    /// `random`, `seeded` or `set-up`.
    pub fn name(self) -> &'static str {
        ["random", "seeded", "set-up"][self as usize]
    }
}

/// A game, from its start to the move last played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    seed: Seed,
    origin: Origin,
    start: Position,
    moves: Vec<Direction>,
    position: Position,
}

impl Game {
    /// A game that opens with the tiles that `seed` deals.
    pub fn new(rules: Rules, size: Size, seed: Seed, origin: Origin) -> Self {
        let start = Position::opening(rules, size, &seed);
        Self { rules, seed, origin, start, moves: Vec::new(), position: start }
    }

    /// A game that starts from `board`. The seed deals the tiles that follow.
    pub fn set_up(rules: Rules, board: Board, seed: Seed) -> Self {
        let start = Position::set_up(rules, board);
        Self { rules, seed, origin: Origin::SetUp, start, moves: Vec::new(), position: start }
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

    /// How things stand now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Plays a turn. Returns `None`, and changes nothing, if the rules refuse it.
    pub fn play(&mut self, direction: Direction) -> Option<Turn> {
        let turn = self.position.play(self.rules, &self.seed, direction)?;
        self.moves.push(direction);
        Some(turn)
    }
}
