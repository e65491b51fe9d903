//! Export files. Both versions are a signature, lines that each end in `;`, and a count of the lines.

use super::fields::Fields;
use super::row::{self, RowError};
use super::v1;
use crate::library::entry::Entry;
use crate::library::key::Key;
use game_2048_rules::hash::checksum;

/// The most bytes that are read as an export. That is about 140,000 timed games of 1,000 moves.
pub const IMPORT_LIMIT: usize = 300_000_000;

/// No release wrote a file of version 1 that is half as long.
const VERSION_1_LIMIT: usize = 2_000_000;

const SIGNATURE: &str = "game-2048-export-";
const VERSION: u64 = 2;
const END: &str = ";end=";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    /// It has more bytes than this.
    TooLong(usize),
    NotAnExport,
    /// The text holds more than one export.
    Several,
    Newer,
    CutShort,
    /// The entry with this name was changed.
    Damaged(String),
}

/// An entry of a file. It is `None` if it needs a later release, as a game of a new rule set does.
pub type Reading = Result<Option<(Key, Entry)>, ImportError>;

/// A file whose entries are decoded only as they are asked for.
pub struct File {
    pub entries: Box<dyn Iterator<Item = Reading>>,
    pub count: usize,
    /// Reading a game of version 1 replays it, which takes far longer.
    pub replays_games: bool,
}

pub fn first_line() -> String {
    format!("{SIGNATURE}{VERSION};\n")
}

/// A file holds one player's entries, so the line leaves out the `storage-key`.
pub fn line(key: &Key, entry: &Entry) -> String {
    let text = row::encode(entry);
    let key = Key::new(key.section, "", &key.name);
    let sum = checksum((row::prefix(&key) + &text).as_bytes());
    format!("{}={text};\n", row::row_key(&key, sum))
}

pub fn last_line(count: usize) -> String {
    format!("end={count};\n")
}

/// Finds the export in a text, such as a mail with a greeting before it and `>` on each line. Its
/// entries come under `storage_key`.
pub fn read(text: &str, storage_key: &str) -> Result<File, ImportError> {
    if text.len() > IMPORT_LIMIT {
        return Err(ImportError::TooLong(IMPORT_LIMIT));
    }
    // An export is all ASCII. Mails and chats add white space, quote marks and escapes.
    let mut bytes = text.as_bytes().to_vec();
    bytes.retain(|byte| matches!(byte, b'!'..=b'~') && !matches!(byte, b'>' | b'\\'));
    let text = String::from_utf8(bytes).unwrap_or_default();
    let (_, rest) = text.split_once(SIGNATURE).ok_or(ImportError::NotAnExport)?;
    let version = match rest.split(';').next().and_then(|digits| digits.parse().ok()) {
        Some(version @ 1..=VERSION) => version,
        Some(0) | None => return Err(ImportError::NotAnExport),
        Some(_) => return Err(ImportError::Newer),
    };
    let (body, rest) = rest.split_once(END).ok_or(ImportError::CutShort)?;
    let (count, rest) = rest.split_once(';').ok_or(ImportError::CutShort)?;
    if rest.contains(SIGNATURE) {
        return Err(ImportError::Several);
    }
    let lines: Vec<String> = body.split(';').skip(1).map(str::to_owned).collect();
    if count.parse() != Ok(lines.len()) {
        return Err(ImportError::CutShort);
    }
    let storage_key = storage_key.to_owned();
    if version == 1 {
        if body.len() > VERSION_1_LIMIT {
            return Err(ImportError::TooLong(VERSION_1_LIMIT));
        }
        let data = v1::OldData::from_export(&lines, &storage_key).map_err(ImportError::Damaged)?;
        let count = data.count();
        let entries = data.into_entries().map(|item| match item {
            v1::Item::Entry(key, entry) => Ok(Some((key, entry))),
            v1::Item::Newer(_) => Ok(None),
            v1::Item::Damaged((key, _)) => Err(ImportError::Damaged(v1::name_in(&key).to_owned())),
        });
        return Ok(File { entries: Box::new(entries), count, replays_games: true });
    }
    let count = lines.len();
    let entries = lines.into_iter().map(move |line| read_line(&line, &storage_key));
    Ok(File { entries: Box::new(entries), count, replays_games: false })
}

fn read_line(line: &str, storage_key: &str) -> Reading {
    let (row_key, text) = line.split_once('=').unwrap_or((line, ""));
    let (name, sum) = row_key.split_once('#').unwrap_or((row_key, ""));
    if sum.parse() != Ok(checksum(format!("{name}#{text}").as_bytes())) {
        return Err(ImportError::Damaged(name.to_owned()));
    }
    match row::parse_key(row_key) {
        Ok((key, _)) => {
            let key = Key::new(key.section, storage_key, &key.name);
            Ok(row::from_fields(&key, Fields::parse(text)).map(|entry| (key, entry)))
        }
        Err(RowError::Newer) => Ok(None),
        Err(RowError::Damaged) => Err(ImportError::Damaged(name.to_owned())),
    }
}
