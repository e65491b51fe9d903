use std::{error::Error, fmt};

use super::moves::{Move, NewTile};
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
    /// Whether it made the game's [goal](crate::game::Game::goal). That happens once, however often
    /// it is undone. A [`Position`] by itself knows only the goal 2048.
    pub wins: bool,
}

/// Why the rules refuse a move with a given tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// Nothing can slide that way, or the game is over.
    Blocked,
    /// After the slide the tile's cell is taken, or the board has no such cell.
    NoRoom,
    /// These rules never bring that tile.
    WrongTile,
}

impl Position {
    pub(super) fn opening(rules: Rules, size: Size, seed: &Seed) -> Self {
        let mut board = Board::empty(size);
        for tile in Self::opening_tiles(rules, size, seed) {
            place(&mut board, tile);
        }
        Self::set_up(rules, board)
    }

    /// The tiles that the seed opens a game with, in the order in which it deals them.
    pub(super) fn opening_tiles(rules: Rules, size: Size, seed: &Seed) -> Vec<NewTile> {
        let (mut board, dealer) = (Board::empty(size), &mut seed.dealer(0));
        let next = |_| {
            let cell = deal(&mut board, rules, dealer)?;
            NewTile::new(cell, board.cells()[cell]?)
        };
        (0..rules.description().opening_tiles).filter_map(next).collect()
    }

    /// The opening of a classic game. `None` unless the tiles are on two cells of the board.
    pub(super) fn given_opening(size: Size, tiles: [NewTile; 2]) -> Option<Self> {
        let mut board = Board::empty(size);
        for tile in tiles {
            place(&mut board, tile)?;
        }
        Some(Self::set_up(Rules::Classic, board))
    }

    /// A position with these tiles, before its first turn.
    pub fn set_up(rules: Rules, board: Board) -> Self {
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

    /// Whether the rules allow a turn in this direction.
    pub fn allows(&self, rules: Rules, direction: Direction) -> bool {
        let mut trial = *self;
        trial.slide(rules, direction).is_some()
    }

    /// How things stand halfway through a turn: the tiles have slid and their merges have scored, but
    /// the new tile has not come. `None` if the rules allow no turn in this direction.
    pub fn slid(&self, rules: Rules, direction: Direction) -> Option<Self> {
        let mut next = *self;
        let merged = next.slide(rules, direction)?;
        next.finish_turn(rules, merged, None);
        Some(Self { jammed: false, ..next })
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

    /// Plays a turn whose new tile is given, and not dealt. If the rules refuse it, nothing changes.
    ///
    /// ```
    /// use game_2048::board::{Direction, Tile};
    /// use game_2048::game::{MoveError, NewTile, Position, Rules};
    ///
    /// let mut position = Position::set_up(Rules::Classic, "2,2,0/0,0,0".parse()?);
    /// let four_on = |cell| NewTile::new(cell, Tile::FOUR).unwrap();
    /// let refused = position.play_given(Rules::Classic, Direction::Left, four_on(0));
    /// assert_eq!(refused, Err(MoveError::NoRoom));
    /// position.play_given(Rules::Classic, Direction::Left, four_on(5))?;
    /// assert_eq!(position.board().to_string(), "4,0,0/0,0,4");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play_given(
        &mut self,
        rules: Rules,
        direction: Direction,
        tile: NewTile,
    ) -> Result<Turn, MoveError> {
        if tile.tile() == Tile::FOUR && rules.description().four_one_in.is_none() {
            return Err(MoveError::WrongTile);
        }
        let mut next = *self;
        let merged = next.slide(rules, direction).ok_or(MoveError::Blocked)?;
        let cell = place(&mut next.board, tile).ok_or(MoveError::NoRoom)?;
        *self = next;
        Ok(self.finish_turn(rules, merged, Some(cell)))
    }

    /// Plays a move with its given tile, or else with the dealer's next one.
    pub(super) fn play(&mut self, rules: Rules, dealer: &mut Dealer, next: Move) -> Option<Turn> {
        if let Some(tile) = next.given {
            // Each turn has its own tile of the seed, whether it is used or not.
            dealer.draw();
            return self.play_given(rules, next.direction, tile).ok();
        }
        let merged = self.slide(rules, next.direction)?;
        let spawned = deal(&mut self.board, rules, dealer);
        Some(self.finish_turn(rules, merged, spawned))
    }

    /// The first half of a turn. Returns the sum of the tiles that merges made, or `None` if the rules
    /// allow no such turn.
    fn slide(&mut self, rules: Rules, direction: Direction) -> Option<u64> {
        if self.jammed {
            return None;
        }
        let slide = self.board.slide(direction);
        (slide.moved || rules.description().may_pass && !self.board.is_stuck())
            .then_some(slide.gained)
    }

    /// Counts the score and the turn, once the new tile is on the cell `spawned`.
    fn finish_turn(&mut self, rules: Rules, merged: u64, spawned: Option<usize>) -> Turn {
        let gained = match rules.description().scoring {
            Scoring::Merges => merged,
            Scoring::Tiles => {
                spawned.and_then(|cell| self.board.cells()[cell]).map_or(0, Tile::value)
            }
        };
        self.score = self.score.saturating_add(gained);
        self.turn += 1;
        self.jammed = spawned.is_none();
        Turn { gained, spawned, wins: merged >= Tile::GOAL.value() && self.is_won() }
    }
}

/// Puts a given tile on the board, and returns its cell. `None` if that is not an empty cell.
fn place(board: &mut Board, tile: NewTile) -> Option<usize> {
    let cell = board.cells_mut().get_mut(tile.cell()).filter(|cell| cell.is_none())?;
    *cell = Some(tile.tile());
    Some(tile.cell())
}

/// Puts the game's next tile on the board, and returns its cell.
fn deal(board: &mut Board, rules: Rules, dealer: &mut Dealer) -> Option<usize> {
    let (cell, value) = dealer.draw();
    let is_four = rules.description().four_one_in.is_some_and(|odds| value <= u32::MAX / odds);
    board.spawn(if is_four { Tile::FOUR } else { Tile::TWO }, cell)
}

impl fmt::Display for MoveError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Blocked => "nothing can slide that way",
            Self::NoRoom => "the new tile is not on an empty cell",
            Self::WrongTile => "these rules never bring that tile",
        })
    }
}

impl Error for MoveError {}
