//! What is asked of a new game, and the readers that turn unchecked text into it. Attributes,
//! method calls and the screens all use these.

use super::World;
use super::attributes::Attribute;
use super::phrase::{Phrase, Text};
use crate::board::{Board, Direction, GridError, Size, Tile};
use crate::game::{Game, Origin, Record, Rules, Seed, SeedError, Variant};
use game_2048_rules::hash::fnv1a;

/// The rules also take 2×2, which is for exact tests and no fun.
const SMALLEST_SIDE: usize = 3;

/// What is asked of a new game. What is left out is as before, or random.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameOptions {
    pub size: Option<Size>,
    pub rules: Option<Rules>,
    pub seed: Option<Seed>,
    pub board: Option<Board>,
}

impl GameOptions {
    /// Leaves out what is wrong, and adds a phrase for it to `faults`.
    /// The options of `newGame` have the names of the attributes.
    pub fn read(look_up: &dyn Fn(Attribute) -> Option<String>, faults: &mut Vec<Phrase>) -> Self {
        Self {
            size: checked(look_up(Attribute::Size).as_deref(), size, faults),
            board: checked(look_up(Attribute::Board).as_deref(), board, faults),
            rules: checked(look_up(Attribute::Rules).as_deref(), rules, faults),
            seed: checked(look_up(Attribute::Seed).as_deref(), seed, faults).flatten(),
        }
    }

    pub fn of(Variant { size, rules }: Variant) -> Self {
        Self { size: Some(size), rules: Some(rules), ..Self::default() }
    }

    /// A board sets the size.
    pub fn variant_or(&self, other: Variant) -> Variant {
        let size = self.board.as_ref().map(Board::size).or(self.size);
        Variant { size: size.unwrap_or(other.size), rules: self.rules.unwrap_or(other.rules) }
    }

    /// Tells one chosen game from another. `None` if the game is left to chance.
    pub fn fingerprint(&self) -> Option<u64> {
        let seed = self.seed.as_ref().map_or("", Seed::as_str);
        let variant = self.variant_or(Variant::DEFAULT);
        let mut bytes = vec![variant.size.side() as u8, variant.rules as u8];
        for cell in self.board.as_ref().map_or(&[][..], Board::cells) {
            bytes.push(Tile::to_byte(*cell));
        }
        bytes.extend_from_slice(seed.as_bytes());
        (self.seed.is_some() || self.board.is_some()).then(|| fnv1a(&bytes))
    }

    /// The game that it asks for, in `current` as far as it names no variant.
    pub fn create(&self, current: Variant, world: &dyn World) -> Game {
        let variant = self.variant_or(current);
        let is_daily = |seed| variant == Variant::DEFAULT && seed == &world.today().daily_seed();
        let origin = match &self.seed {
            None => Origin::Random,
            Some(seed) if is_daily(seed) => Origin::Daily,
            Some(_) => Origin::Seeded,
        };
        let seed = self.seed.clone().unwrap_or_else(|| random_seed(world));
        match self.board {
            Some(board) => Game::set_up(variant.rules, board, seed),
            None => Game::new(variant.rules, variant.size, seed, origin),
        }
    }
}

/// Twelve digits: few enough to read out, too many to meet twice.
pub fn random_seed(world: &dyn World) -> Seed {
    Seed::from_number(world.random() % 1_000_000_000_000)
}

/// The sizes that a player can choose from.
pub fn sizes() -> impl Iterator<Item = Size> {
    (SMALLEST_SIDE..).map_while(Size::new)
}

/// What `text` says, unless it is absent or wrong. What is wrong goes into `faults`.
pub fn checked<T>(
    text: Option<&str>,
    parse: fn(&str) -> Result<T, Phrase>,
    faults: &mut Vec<Phrase>,
) -> Option<T> {
    parse(text?).map_err(|fault| faults.push(fault)).ok()
}

fn size(text: &str) -> Result<Size, Phrase> {
    let side = text.trim().parse::<u64>().ok().and_then(|side| usize::try_from(side).ok());
    let size = side.filter(|&side| side >= SMALLEST_SIDE).and_then(Size::new);
    size.ok_or_else(|| Phrase::new(Text::BAD_SIZE).quoting(text))
}

fn rules(text: &str) -> Result<Rules, Phrase> {
    Rules::from_name(text.trim()).ok_or_else(|| Phrase::new(Text::BAD_RULES).quoting(text))
}

pub fn direction(text: &str) -> Result<Direction, Phrase> {
    Direction::from_name(text).ok_or_else(|| Phrase::new(Text::BAD_DIRECTION).quoting(text))
}

fn seed(text: &str) -> Result<Option<Seed>, Phrase> {
    match Seed::new(text) {
        Ok(seed) => Ok(Some(seed)),
        Err(SeedError::Empty) => Ok(None),
        Err(_) => Err(Phrase::new(Text::BAD_SEED).number("limit", Seed::LIMIT as u64)),
    }
}

pub fn board(text: &str) -> Result<Board, Phrase> {
    let board: Board = text.parse().map_err(|error| match error {
        // The rules allow two rows and the page does not, so mending a row's length would not help.
        GridError::RowLength { rows: 2, .. } => GridError::RowCount(2),
        other => other,
    })?;
    playable(board.size()).map(|()| board)
}

/// The board that `text` spells in exponents, if its numbers cannot be tiles.
pub fn as_exponents(text: &str) -> Option<Board> {
    text.parse::<Board>().err()?;
    Board::from_exponents(text).ok().filter(|board| playable(board.size()).is_ok())
}

pub fn game(text: &str) -> Result<Game, Phrase> {
    let record: Record = text.parse()?;
    playable(record.variant().size)?;
    Ok(record.replay()?)
}

fn playable(size: Size) -> Result<(), Phrase> {
    if size.side() < SMALLEST_SIDE { Err(GridError::RowCount(size.side()).into()) } else { Ok(()) }
}
