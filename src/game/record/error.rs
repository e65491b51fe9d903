use std::{error::Error, fmt};

/// Why a text is not a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecordError {
    /// It is longer than [`Record::TEXT_LIMIT`](crate::game::Record::TEXT_LIMIT), or has more than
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
    /// The rules refuse the move with this number, or the tile that is given with it.
    IllegalMove(u64),
    /// The text holds more than one game, where only one can be taken.
    Several,
    /// A 2048verse replay ends in the middle of the move with this number.
    ReplayCutShort(u64),
    /// In a 2048verse replay, the move with this number holds a character that no replay does.
    ReplayCharacter(u64, char),
    /// It is a 2048verse replay in the older format, which starts with `replay_` or `replay:`.
    OldReplay,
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
            Self::ReplayCutShort(turn) => write!(out, "the replay is cut short at move {turn}"),
            Self::ReplayCharacter(turn, character) => write!(
                out,
                "move {turn} of the replay holds {character:?}, so the text was changed or read in \
                 the wrong encoding"
            ),
            Self::OldReplay => {
                write!(out, "this is 2048verse's older replay format, which cannot be read")
            }
        }
    }
}

impl Error for RecordError {}
