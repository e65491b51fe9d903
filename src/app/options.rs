//! What is asked of a new game, and the readers that turn unchecked text into it. Attributes,
//! method calls and the screens all use these.

use super::phrase::{Phrase, Text};
use super::world::World;
use crate::board::{Board, Direction, Size, Tile};
use crate::game::{Game, Origin, Record, Rules, Seed, SeedError, Variant, vrs};
use game_2048_rules::hash::fnv1a;

/// The options of a new game as unchecked text, from attributes or from a call of `newGame`.
#[derive(Clone, Copy, Debug, Default)]
pub struct OptionTexts<'text> {
    pub size: Option<&'text str>,
    pub rules: Option<&'text str>,
    pub seed: Option<&'text str>,
    pub board: Option<&'text str>,
}

/// The options of a new game. A missing size or rule set stays as it was, and a missing seed is
/// random.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameOptions {
    pub size: Option<Size>,
    pub rules: Option<Rules>,
    pub seed: Option<Seed>,
    pub board: Option<Board>,
}

impl GameOptions {
    /// Leaves out each option that is wrong, and says why in `errors`.
    pub fn read(texts: OptionTexts, errors: &mut Vec<Phrase>) -> Self {
        Self {
            size: checked(texts.size, size, errors),
            board: checked(texts.board, board, errors),
            rules: checked(texts.rules, rules, errors),
            seed: checked(texts.seed, seed, errors).flatten(),
        }
    }

    pub fn of(Variant { size, rules }: Variant) -> Self {
        Self { size: Some(size), rules: Some(rules), ..Self::default() }
    }

    /// The variant that the options ask for, with `other` filling the gaps. A board sets the size.
    pub fn variant_or(&self, other: Variant) -> Variant {
        let size = self.board.as_ref().map(Board::size).or(self.size);
        Variant { size: size.unwrap_or(other.size), rules: self.rules.unwrap_or(other.rules) }
    }

    /// A hash that identifies the game, if a seed or a board chooses one. It is part of saved
    /// keys, so it must never change.
    pub fn fingerprint(&self) -> Option<u64> {
        let seed = self.seed.as_ref().map_or("", Seed::as_str);
        let variant = self.variant_or(Variant::DEFAULT);
        let (rows, columns) = (variant.size.rows() as u8, variant.size.columns() as u8);
        // Saves are found by this hash, so a square must keep the one byte that it has always had.
        let size = if rows == columns { rows } else { rows * 10 + columns };
        let mut bytes = vec![size, variant.rules as u8];
        for cell in self.board.as_ref().map_or(&[][..], Board::cells) {
            bytes.push(Tile::to_byte(*cell));
        }
        bytes.extend_from_slice(seed.as_bytes());
        (self.seed.is_some() || self.board.is_some()).then(|| fnv1a(&bytes))
    }

    /// Starts the game that the options describe. `current` fills in a missing size or rule set.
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

/// A seed of twelve digits, which is short enough to read out and long enough not to recur.
pub fn random_seed(world: &dyn World) -> Seed {
    Seed::from_number(world.random() % 1_000_000_000_000)
}

/// Parses an optional text. If it is wrong, the reason goes into `errors` and this gives `None`.
pub fn checked<T>(
    text: Option<&str>,
    parse: fn(&str) -> Result<T, Phrase>,
    errors: &mut Vec<Phrase>,
) -> Option<T> {
    parse(text?).map_err(|error| errors.push(error)).ok()
}

fn size(text: &str) -> Result<Size, Phrase> {
    text.parse().map_err(|_| Phrase::new(Text::BAD_SIZE).quoting(text))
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
    Ok(text.parse()?)
}

/// The board that `text` spells in exponents, if its numbers cannot be tiles.
pub fn as_exponents(text: &str) -> Option<Board> {
    text.parse::<Board>().err()?;
    Board::from_exponents(text).ok()
}

/// Replays a record, or a 2048verse replay.
pub fn game(text: &str) -> Result<Game, Phrase> {
    Ok(if vrs::is_in(text) { vrs::read(text)? } else { text.parse::<Record>()?.replay()? })
}

/// The game, if a friend can race against it. The friend's tiles would come from its seed, so that
/// must have dealt all of them.
pub fn rival(game: Game) -> Result<Game, Phrase> {
    if game.has_given_tiles() { Err(Phrase::new(Text::GIVEN_CHALLENGE)) } else { Ok(game) }
}
