//! Where the fields of a record lie among its bytes. `read.rs` checks what they hold.

use super::error::RecordError;
use crate::game::moves::Move;

pub const START_OPENING: u8 = 0;
pub const START_POSITION: u8 = 1;
pub const START_JAMMED: u8 = 2;
/// Two given tiles. Only version 2 has it.
pub const START_GIVEN: u8 = 3;

/// The fields before a record's moves, unchecked. They say how long the rest is.
#[derive(Default)]
pub struct Head<'bytes> {
    pub version: u8,
    pub rules: u8,
    pub rows: u8,
    pub columns: u8,
    pub origin: u8,
    /// Version 1 has none.
    pub goal: Option<u8>,
    pub marks: u64,
    pub seed: &'bytes [u8],
    pub start: u8,
    /// The cells of a position, or the two tiles of a given opening.
    pub start_tiles: &'bytes [u8],
    pub score: u64,
    pub turn: u64,
    pub move_count: usize,
    pub given_count: usize,
    /// In milliseconds. It is 0 if the moves have no times.
    pub time_unit: u64,
    /// In bytes.
    pub times_length: usize,
}

impl<'bytes> Head<'bytes> {
    pub fn read(reader: &mut Reader<'bytes>) -> Result<Self, RecordError> {
        let mut head = Self { version: reader.byte()?, ..Self::default() };
        let is_second = match head.version {
            0 => return Err(RecordError::Invalid("version")),
            1 => false,
            2 => true,
            _ => return Err(RecordError::Newer),
        };
        (head.rules, head.rows) = (reader.byte()?, reader.byte()?);
        head.columns = if is_second { reader.byte()? } else { head.rows };
        head.origin = reader.byte()?;
        head.goal = is_second.then(|| reader.byte()).transpose()?;
        head.marks = reader.number()?;
        let seed_length = reader.count()?;
        head.seed = reader.take(seed_length)?;
        head.start = reader.byte()?;
        match head.start {
            START_OPENING => {}
            START_POSITION | START_JAMMED => {
                head.start_tiles =
                    reader.take(usize::from(head.rows) * usize::from(head.columns))?;
                (head.score, head.turn) = (reader.number()?, reader.number()?);
            }
            START_GIVEN if is_second => head.start_tiles = reader.take(2)?,
            _ => return Err(RecordError::Newer),
        }
        head.move_count = reader.count()?;
        if is_second {
            head.given_count = reader.count()?;
            (head.time_unit, head.times_length) = (reader.number()?, reader.count()?);
        }
        Ok(head)
    }

    /// How many bytes the directions and the given tiles take.
    pub fn moves_length(&self) -> usize {
        Move::packed_length(self.move_count, self.given_count)
    }

    /// How many bytes lie between the head and the checksum.
    pub fn body_length(&self) -> usize {
        self.moves_length().saturating_add(self.times_length)
    }
}

/// The bytes that have not been read yet.
pub struct Reader<'bytes>(pub &'bytes [u8]);

impl<'bytes> Reader<'bytes> {
    pub fn take(&mut self, count: usize) -> Result<&'bytes [u8], RecordError> {
        self.0.split_off(..count).ok_or(RecordError::Invalid("length"))
    }

    fn byte(&mut self) -> Result<u8, RecordError> {
        Ok(self.take(1)?[0])
    }

    /// Unsigned LEB128.
    pub fn number(&mut self) -> Result<u64, RecordError> {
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

    /// A number that is too large for this machine saturates, and is then refused as any long one is.
    fn count(&mut self) -> Result<usize, RecordError> {
        Ok(self.number()?.try_into().unwrap_or(usize::MAX))
    }
}
