//! An entry as a stored row. Its key is `<section>/<storage-key>/<name>#<checksum of its text>`.

use std::rc::Rc;

use super::fields::{Fields, escape, unescape};
use super::game;
use crate::library::clock::Time;
use crate::library::entry::{Entry, Value};
use crate::library::game_id::GameId;
use crate::library::key::{Key, Section};
use crate::library::values::{Best, Bookmark, Tally, Ticket};
use game_2048_rules::hash::checksum;

/// In the order of [`Section`].
const SECTIONS: [(Section, &str); 10] = [
    (Section::Game, "game"),
    (Section::Best, "best"),
    (Section::Fastest, "fastest"),
    (Section::Bookmark, "bookmark"),
    (Section::Progress, "progress"),
    (Section::Ticket, "ticket"),
    (Section::Settings, "settings"),
    (Section::Sums, "sums"),
    (Section::Damaged, "damaged"),
    (Section::Note, "note"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowError {
    /// Its checksum is wrong.
    Damaged,
    /// It is whole, but holds something that this release does not have, such as a rule set.
    Newer,
}

/// How the key of every row of a section starts.
pub fn section_prefix(section: Section) -> String {
    format!("{}/", SECTIONS[section as usize].1)
}

/// How the key of every row of an entry starts.
pub fn prefix(key: &Key) -> String {
    format!("{}{}/{}#", section_prefix(key.section), escape(&key.storage_key), escape(&key.name))
}

pub fn row_key(key: &Key, checksum: u32) -> String {
    format!("{}{checksum}", prefix(key))
}

/// The entry that a row belongs to, and the checksum that its text must have.
pub fn parse_key(row_key: &str) -> Result<(Key, u32), RowError> {
    let parts = || {
        let (section, rest) = row_key.split_once('/')?;
        let (storage_key, rest) = rest.split_once('/')?;
        let (name, sum) = rest.split_once('#')?;
        Some((section, unescape(storage_key), unescape(name), sum.parse().ok()?))
    };
    let (section, storage_key, name, sum) = parts().ok_or(RowError::Damaged)?;
    let &(section, _) = SECTIONS.iter().find(|it| it.1 == section).ok_or(RowError::Newer)?;
    Ok((Key { section, storage_key, name }, sum))
}

pub fn encode(entry: &Entry) -> String {
    to_fields(entry).to_string()
}

pub fn decode(key: &Key, sum: u32, text: &str) -> Result<Entry, RowError> {
    if checksum(text.as_bytes()) != sum {
        return Err(RowError::Damaged);
    }
    from_fields(key, Fields::parse(text)).ok_or(RowError::Newer)
}

pub fn to_fields(entry: &Entry) -> Fields {
    let mut fields = Fields::default();
    match &entry.value {
        Value::Game(entry) => game::encode(entry, &mut fields),
        Value::Best(best) => {
            fields.put_number("score", best.any);
            fields.put_number("unaided", best.unaided);
        }
        Value::Fastest(time) => {
            fields.put_number("seconds", time.seconds);
            fields.put_number("turn", time.turn);
        }
        Value::Bookmark(bookmark) => {
            fields.put_number("game", GameId::to_saved(bookmark.id));
            fields.put_number("previous", GameId::to_saved(bookmark.previous));
            fields.put_number("home", GameId::to_saved(bookmark.home));
            fields.put_number("pinned", bookmark.pinned.into());
            fields.put_number("source", bookmark.source);
        }
        Value::Progress(numbers) => fields.put_numbers("numbers", numbers),
        Value::Ticket(ticket) => {
            fields.put("token", &ticket.token);
            fields.put("attempt", &ticket.attempt);
            fields.put_number("game", GameId::to_saved(ticket.game));
            fields.put_number("state", (!ticket.is_in_play).into());
        }
        Value::Sums(tally) => {
            fields.put_numbers("tops", &tally.tops);
            fields.put_numbers("scores", &tally.scores);
        }
        Value::Text(text) => fields.put("text", text),
    }
    fields.put_number("at", entry.set_at);
    fields.0.extend_from_slice(&entry.unknown.0);
    fields
}

pub fn from_fields(key: &Key, mut fields: Fields) -> Option<Entry> {
    let value = match key.section {
        Section::Game => Value::Game(Rc::new(game::decode(key, &mut fields)?)),
        Section::Best => Value::Best(Best {
            any: fields.take_number("score"),
            unaided: fields.take_number("unaided"),
        }),
        Section::Fastest => Value::Fastest(Time {
            seconds: fields.take_number("seconds"),
            turn: fields.take_number("turn"),
        }),
        Section::Bookmark => Value::Bookmark(Bookmark {
            id: GameId::from_saved(fields.take_number("game")),
            previous: GameId::from_saved(fields.take_number("previous")),
            home: GameId::from_saved(fields.take_number("home")),
            pinned: fields.take_number("pinned") != 0,
            source: fields.take_number("source"),
        }),
        Section::Progress => Value::Progress(fields.take_numbers("numbers")),
        Section::Ticket => Value::Ticket(Box::new(Ticket {
            address: key.name.clone(),
            token: fields.take("token"),
            attempt: fields.take("attempt"),
            game: GameId::from_saved(fields.take_number("game")),
            is_in_play: fields.take_number("state") == 0,
        })),
        Section::Sums => Value::Sums(Tally {
            tops: fields.take_numbers("tops"),
            scores: fields.take_numbers("scores"),
        }),
        Section::Settings | Section::Damaged | Section::Note => Value::Text(fields.take("text")),
    };
    let set_at = fields.take_number("at");
    // The list has room for every field that was read, and 50,000 games would each keep that.
    fields.0.shrink_to_fit();
    Some(Entry { value, set_at, unknown: fields })
}
