//! The record format. Version 1 is frozen; `docs/records.md` specifies it.

use std::{error::Error, fmt, str::FromStr};

use super::base64url::{self, DecodeError};
use super::marks::{Marks, Origin};
use super::position::Position;
use super::rules::Rules;
use super::seed::Seed;
use super::variant::Variant;
use crate::board::{Board, Direction, Size, Tile};
use crate::hash::checksum;

/// The most moves in a record, and so the most that a game keeps.
pub(super) const MOVE_LIMIT: usize = 250_000;

const VERSION: u8 = 1;
const MOVES_PER_BYTE: usize = 4;
const LARGEST_START_SCORE: u64 = 1 << 52;
const LARGEST_START_TURN: u64 = 1 << 32;

const START_OPENING: u8 = 0;
const START_POSITION: u8 = 1;
const START_JAMMED: u8 = 2;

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
    pub(super) rules: Rules,
    pub(super) seed: Seed,
    pub(super) origin: Origin,
    pub(super) marks: Marks,
    pub(super) start: Position,
    pub(super) moves: Vec<Direction>,
}

/// Why a text is not a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecordError {
    /// It is longer than [`Record::TEXT_LIMIT`], or has more than
    /// [`Game::MOVE_LIMIT`](crate::game::Game::MOVE_LIMIT) moves.
    TooLong,
    /// It holds a character that no record does.
    Character(char),
    /// Its checksum is wrong: it was cut short or changed.
    Damaged,
    /// It is whole, but a later release wrote it.
    Newer,
    /// It is whole, but the named field is impossible.
    Invalid(&'static str),
    /// The rules refuse the move with this number.
    IllegalMove(u64),
    /// [`Record::find`] met more than one record, and they differ.
    Several,
}

impl Record {
    /// The most bytes of text, white space included, that are read as a record.
    pub const TEXT_LIMIT: usize = 120_000;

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

    /// The position before its first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// Its moves, in the order of play.
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// Replaces its moves. Only [`replay`](Self::replay) checks them.
    pub fn set_moves(&mut self, moves: Vec<Direction>) {
        self.moves = moves;
    }

    /// The start, and the position after each move, up to the first move that is not legal.
    pub fn positions(&self) -> Vec<Position> {
        let (mut position, dealer) = (self.start, &mut self.start.dealer(&self.seed));
        let after = self
            .moves
            .iter()
            .map_while(|&direction| position.play(self.rules, dealer, direction).map(|_| position));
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

    fn to_bytes(&self) -> Vec<u8> {
        let size = self.start.board.size();
        let mut bytes = vec![VERSION, self.rules as u8, size.side() as u8, self.origin as u8];
        push_number(&mut bytes, self.marks.0);
        push_number(&mut bytes, self.seed.as_str().len() as u64);
        bytes.extend_from_slice(self.seed.as_str().as_bytes());
        if self.start == Position::opening(self.rules, size, &self.seed) {
            bytes.push(START_OPENING);
        } else {
            bytes.push(if self.start.jammed { START_JAMMED } else { START_POSITION });
            bytes.extend(self.start.board.cells().iter().copied().map(Tile::to_byte));
            push_number(&mut bytes, self.start.score);
            push_number(&mut bytes, self.start.turn);
        }
        push_number(&mut bytes, self.moves.len() as u64);
        for moves in self.moves.chunks(MOVES_PER_BYTE) {
            bytes.push(moves.iter().rev().fold(0, |byte, &direction| byte << 2 | direction as u8));
        }
        bytes.extend_from_slice(&checksum(&bytes).to_le_bytes());
        bytes
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        let mut reader = match bytes.split_last_chunk() {
            Some((body, sum)) if checksum(body).to_le_bytes() == *sum => Reader(body),
            _ => return Err(RecordError::Damaged),
        };
        match reader.byte()? {
            VERSION => {}
            0 => return Err(RecordError::Invalid("version")),
            _ => return Err(RecordError::Newer),
        }
        let rules = reader.one_of(&Rules::ALL)?;
        let size = Size::new(reader.byte()?.into()).ok_or(RecordError::Invalid("size"))?;
        let origin = reader.one_of(&Origin::ALL)?;
        let marks = Marks(reader.number()?);
        let seed = reader.seed()?;
        let opening = Position::opening(rules, size, &seed);
        let start = match reader.byte()? {
            START_OPENING => opening,
            kind @ (START_POSITION | START_JAMMED) => {
                reader.position(size, kind == START_JAMMED)?
            }
            _ => return Err(RecordError::Newer),
        };
        // Otherwise a set-up position could pass for a game that was dealt.
        let may_choose = start.turn > 0 || origin.has_chosen_start();
        if !(may_choose || start == opening) || !start.is_possible(rules) {
            return Err(RecordError::Invalid("start"));
        }
        Ok(Self { rules, seed, origin, marks, start, moves: reader.moves()? })
    }
}

/// Unsigned LEB128.
fn push_number(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

struct Reader<'bytes>(&'bytes [u8]);

impl<'bytes> Reader<'bytes> {
    fn take(&mut self, count: u64) -> Result<&'bytes [u8], RecordError> {
        let taken = usize::try_from(count).ok().and_then(|count| self.0.split_off(..count));
        taken.ok_or(RecordError::Invalid("length"))
    }

    fn byte(&mut self) -> Result<u8, RecordError> {
        Ok(self.take(1)?[0])
    }

    /// A choice past the end of the list is one that a later release added.
    fn one_of<T: Copy>(&mut self, choices: &[T]) -> Result<T, RecordError> {
        choices.get(usize::from(self.byte()?)).copied().ok_or(RecordError::Newer)
    }

    fn number(&mut self) -> Result<u64, RecordError> {
        let mut number = 0;
        for group in 0..8 {
            let byte = self.byte()?;
            number |= u64::from(byte & 0x7f) << (7 * group);
            if byte < 0x80 {
                return Ok(number);
            }
        }
        Err(RecordError::Invalid("number"))
    }

    fn seed(&mut self) -> Result<Seed, RecordError> {
        let length = self.number()?;
        let text = str::from_utf8(self.take(length)?).ok();
        let seed = text.and_then(|text| Seed::new(text).ok());
        seed.filter(|seed| Some(seed.as_str()) == text).ok_or(RecordError::Invalid("seed"))
    }

    fn position(&mut self, size: Size, jammed: bool) -> Result<Position, RecordError> {
        let mut board = Board::empty(size);
        for cell in board.cells_mut() {
            *cell = match self.byte()? {
                0 => None,
                exponent => {
                    Some(Tile::from_exponent(exponent).ok_or(RecordError::Invalid("tile"))?)
                }
            };
        }
        let (score, turn) = (self.number()?, self.number()?);
        if score > LARGEST_START_SCORE || turn > LARGEST_START_TURN {
            return Err(RecordError::Invalid("start"));
        }
        Ok(Position { board, score, turn, jammed })
    }

    fn moves(&mut self) -> Result<Vec<Direction>, RecordError> {
        let count = self.number()?;
        if count > MOVE_LIMIT as u64 {
            return Err(RecordError::TooLong);
        }
        if self.0.len() != (count as usize).div_ceil(MOVES_PER_BYTE) {
            return Err(RecordError::Invalid("length"));
        }
        let direction = |index: usize| {
            let bits = self.0[index / MOVES_PER_BYTE] >> (2 * (index % MOVES_PER_BYTE));
            Direction::ALL[usize::from(bits & 3)]
        };
        Ok((0..count as usize).map(direction).collect())
    }
}

impl fmt::Display for Record {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&base64url::encode(&self.to_bytes()))
    }
}

impl FromStr for Record {
    type Err = RecordError;

    /// White space anywhere, and a byte-order mark, are passed over.
    fn from_str(text: &str) -> Result<Self, RecordError> {
        if text.len() > Self::TEXT_LIMIT {
            return Err(RecordError::TooLong);
        }
        match base64url::decode(base64url::visible(text)) {
            Ok(bytes) => Self::from_bytes(&bytes),
            Err(DecodeError::Character(character)) => Err(RecordError::Character(character)),
            Err(DecodeError::LooseEnd) => Err(RecordError::Damaged),
        }
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLong => write!(out, "the record is too long"),
            Self::Character(character) => write!(out, "a record cannot hold {character:?}"),
            Self::Damaged => write!(out, "the record was cut short or changed"),
            Self::Newer => write!(out, "the record comes from a newer version"),
            Self::Invalid(field) => write!(out, "the record has an impossible {field}"),
            Self::IllegalMove(turn) => write!(out, "move {turn} of the record is not legal"),
            Self::Several => write!(out, "the text holds several different records"),
        }
    }
}

impl Error for RecordError {}
