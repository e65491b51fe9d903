use crate::board::Tile;
use crate::game::marks::{Marks, Origin};
use crate::game::moves::{Move, NewTile};
use crate::game::position::Position;
use crate::game::rules::Rules;
use crate::game::seed::Seed;
use crate::game::variant::Variant;

/// The most moves in a record, and so the most that a game keeps.
pub const MOVE_LIMIT: usize = 250_000;

/// A game written down. It prints as, and parses from, one URL-safe string.
///
/// Parsing checks the form; only [`replay`](Self::replay) checks the moves.
///
/// ```
/// use game_2048::board::Direction;
/// use game_2048::game::{Game, Record, Rules, Seed};
///
/// let mut game = Game::set_up(Rules::Classic, "2,2,0/0,0,0/0,0,0".parse()?, Seed::new("x")?);
/// game.play(Direction::Left);
/// let text = game.record().to_string();
/// assert_eq!(text.parse::<Record>()?.replay()?.position().score(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(crate) rules: Rules,
    pub(crate) seed: Seed,
    pub(crate) origin: Origin,
    pub(crate) marks: Marks,
    pub(crate) goal: Tile,
    pub(crate) start: Position,
    /// The tiles of the start in the order in which they came, if it is an opening that was given.
    pub(crate) given_opening: Option<[NewTile; 2]>,
    pub(crate) moves: Vec<Move>,
}

impl Record {
    /// The most bytes of text, white space included, that are read as a record.
    pub const TEXT_LIMIT: usize = 2_000_000;

    /// The rules that it was played by.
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

    /// What happened in the game that its moves do not show.
    pub fn marks(&self) -> Marks {
        self.marks
    }

    /// Replaces its marks.
    pub fn set_marks(&mut self, marks: Marks) {
        self.marks = marks;
    }

    /// The tile that wins it.
    pub fn goal(&self) -> Tile {
        self.goal
    }

    /// The position before its first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// Its moves, in the order of play.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Replaces its moves. Only [`replay`](Self::replay) checks them.
    pub fn set_moves(&mut self, moves: Vec<Move>) {
        self.moves = moves;
    }

    /// The record without the times of its moves. It is about a fifth as long.
    pub fn untimed(mut self) -> Self {
        self.moves.iter_mut().for_each(|each| *each = each.untimed());
        self
    }

    /// Whether the two are records of one game. Their goals and their times may differ.
    pub fn is_same_game(&self, other: &Self) -> bool {
        Self { goal: other.goal, ..self.clone().untimed() } == other.clone().untimed()
    }

    /// The start, and the position after each move, up to the first move that is not legal.
    pub fn positions(&self) -> Vec<Position> {
        let (mut position, dealer) = (self.start, &mut self.start.dealer(&self.seed));
        let after = self
            .moves
            .iter()
            .map_while(|&each| position.play(self.rules, dealer, each).map(|_| position));
        [self.start].into_iter().chain(after).collect()
    }

    /// The number of turns played at its end, counting those before its start.
    pub fn last_turn(&self) -> u64 {
        self.start.turn + self.moves.len() as u64
    }

    /// Its size and rule set.
    pub fn variant(&self) -> Variant {
        Variant { size: self.start.board.size(), rules: self.rules }
    }
}
