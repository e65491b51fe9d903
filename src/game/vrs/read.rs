use super::body::split_body;
use super::entry::{Entry, LENGTH, is_digit, value_of};
use super::header::{headers, is_old};
use crate::board::Size;
use crate::game::base64url::visible;
use crate::game::moves::{Move, NewTile};
use crate::game::record::{Record, RecordError};
use crate::game::seed::Seed;
use crate::game::timeline::Game;
use crate::hash::fnv1a;

/// The entries before the first move, each of which places a tile.
const OPENING_ENTRIES: usize = 2;

/// Plays the one replay in a text, and returns the game at its last move.
///
/// Words and quotes around the replay are passed over, as are line ends and a mail's `>` within it.
/// The game's seed is a hash of its moves and tiles, so the same replay always gives the same game.
pub fn read(text: &str) -> Result<Game, RecordError> {
    if text.len() > Record::TEXT_LIMIT {
        return Err(RecordError::TooLong);
    }
    let mut headers = headers(text);
    let Some(header) = headers.next() else {
        return Err(if is_old(text) {
            RecordError::OldReplay
        } else {
            RecordError::Invalid("size")
        });
    };
    if headers.next().is_some() {
        return Err(RecordError::Several);
    }
    let size = header.size.parse().map_err(|_| RecordError::Invalid("size"))?;
    play(size, split_body(header.rest).0)
}

/// What follows the first replay in a text. [`read`] passes over it.
pub fn text_after(text: &str) -> &str {
    headers(text).next().map_or("", |header| split_body(header.rest).1)
}

fn play(size: Size, text: &str) -> Result<Game, RecordError> {
    let values = values(text)?;
    let (entries, loose_end) = values.as_chunks();
    if entries.len() < OPENING_ENTRIES || !loose_end.is_empty() {
        return Err(RecordError::ReplayCutShort(move_at(values.len())));
    }
    if entries.len() - OPENING_ENTRIES > Game::MOVE_LIMIT {
        return Err(RecordError::TooLong);
    }
    let entries: Vec<Entry> = entries.iter().map(|&it| Entry::decode(it, size)).collect();
    let opening = entries[0].tile.zip(entries[1].tile).map(<[NewTile; 2]>::from);
    let game =
        opening.and_then(|tiles| Game::from_given_opening(size, tiles, seed(size, &entries)));
    let mut game = game.ok_or(RecordError::Invalid("start"))?;
    for (number, entry) in (1..).zip(&entries[OPENING_ENTRIES..]) {
        let &Entry { direction, tile: given, milliseconds } = entry;
        let turn = given.and_then(|_| game.play_move(Move { direction, given, milliseconds }));
        turn.ok_or(RecordError::IllegalMove(number))?;
    }
    Ok(game)
}

/// The value of each character.
fn values(text: &str) -> Result<Vec<u8>, RecordError> {
    let trimmed = text.trim_end_matches(|it| !is_digit(it));
    let mut values = Vec::new();
    for character in visible(trimmed).filter(|&it| it != '>') {
        let error = RecordError::ReplayCharacter(move_at(values.len()), character);
        values.push(value_of(character).ok_or(error)?);
    }
    // A UTF-8 file that is cut within a character decodes to this.
    if text.strip_prefix(trimmed).is_some_and(|end| end.starts_with(char::REPLACEMENT_CHARACTER)) {
        return Err(RecordError::ReplayCutShort(move_at(values.len())));
    }
    Ok(values)
}

/// The number of the move that the character with this index belongs to. The opening counts as a part
/// of the first.
fn move_at(index: usize) -> u64 {
    (index / LENGTH).saturating_sub(OPENING_ENTRIES) as u64 + 1
}

/// The times are left out, because another program may round them.
fn seed(size: Size, entries: &[Entry]) -> Seed {
    let mut bytes = vec![size.rows() as u8, size.columns() as u8];
    bytes.extend(entries.iter().map(|entry| NewTile::to_byte(entry.tile)));
    bytes.extend(entries[OPENING_ENTRIES..].iter().map(|entry| entry.direction as u8));
    Seed::from_number(fnv1a(&bytes))
}
