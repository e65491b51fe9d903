//! Finds a record in what people paste: a link, a sentence, a quoted mail.

use std::iter;

use super::base64url::{self, is_digit};
use super::record::{Head, Reader, Record, RecordError};
use super::vrs;

/// The first characters of a record, for each version and rule set.
const BEGINNINGS: [&str; 4] = ["AQA", "AQE", "AgA", "AgE"];
const LINK_KEYS: [&str; 2] = ["record=", "challenge="];
/// The characters that a chat may have dropped from the end of a link, taking them for Markdown.
const DROPPED_ENDINGS: [&str; 7] = ["", "_", "-", "__", "--", "_-", "-_"];
/// Enough characters for every field before the moves, with the longest seed.
const HEAD_LENGTH: usize = 1500;
/// How many places may look like the start of a record without being one. Each can cost a pass over
/// the text, so a hostile text would otherwise take quadratic time.
const FALSE_START_LIMIT: usize = 32;

impl Record {
    /// The one record in a text: bare, in a link's `#record=` or `#challenge=`, or as a
    /// [2048verse replay](vrs).
    ///
    /// Whatever stands around it is passed over, as are line ends and Markdown's escapes within
    /// it. A lost final `_` or `-` is put back if the checksum agrees.
    ///
    /// ```
    /// use game_2048::game::Record;
    ///
    /// let text = "Beat this (https://example.com/#record=AQAEAgACNDIABpwMoD5prw&v=1).";
    /// assert_eq!(Record::find(text)?.replay()?.position().score(), 16);
    /// # Ok::<(), game_2048::game::RecordError>(())
    /// ```
    pub fn find(text: &str) -> Result<Self, RecordError> {
        let ours = find_ours(text);
        if text.len() > Self::TEXT_LIMIT || !vrs::is_in(text) {
            return ours;
        }
        // A name such as `replay_17` can seem to be a replay, but no name has a record's checksum.
        match (is_whole(&ours), vrs::split(text).is_empty()) {
            (true, true) => ours,
            (true, false) => Err(RecordError::Several),
            (false, _) => Ok(vrs::read(text)?.record()),
        }
    }
}

fn find_ours(text: &str) -> Result<Record, RecordError> {
    let bare = text.parse();
    if is_whole(&bare) {
        return bare;
    }
    let words = unescaped(text);
    let joined: String = base64url::visible(&words).collect();
    if let Some(found) = only_record(&joined) {
        return found;
    }
    // The length of a record in a later format is unknown. It can still be recognised, and
    // reported as newer, if it is a word of its own.
    let apart = [&words, &joined].into_iter().flat_map(|text| text.split(|each| !is_digit(each)));
    if let Some(whole) = apart.map(str::parse).find(is_whole) {
        return whole;
    }
    // If the text seems to hold a record, that record is damaged. Blaming a character of the
    // text around it would mislead.
    let has_record = BEGINNINGS.iter().chain(&LINK_KEYS).any(|sign| joined.contains(sign));
    if has_record { Err(RecordError::Damaged) } else { bare }
}

/// Whether reading on would be pointless: the checksum is right, or the text is too long anyway.
fn is_whole(reading: &Result<Record, RecordError>) -> bool {
    !matches!(reading, Err(RecordError::Damaged | RecordError::Character(_)))
}

/// Undoes percent-encoding, and blanks Markdown's escapes, a mail's quote marks and soft hyphens.
fn unescaped(text: &str) -> String {
    let mut plain = String::new();
    let mut characters = text.chars();
    while let Some(mut character) = characters.next() {
        let mut ahead = characters.clone();
        let mut hex = || ahead.next()?.to_digit(16);
        if character == '%'
            && let (Some(high), Some(low)) = (hex(), hex())
        {
            character = char::from((high * 16 + low) as u8);
            characters = ahead;
        }
        plain.push(if matches!(character, '\\' | '>' | '\u{ad}') { ' ' } else { character });
    }
    plain
}

fn only_record(text: &str) -> Option<Result<Record, RecordError>> {
    let mut found = None;
    let (mut start, mut false_starts) = (0, 0);
    while start < text.len() {
        let rest = text.get(start..).unwrap_or_default();
        start += 1;
        if !BEGINNINGS.iter().any(|beginning| rest.starts_with(beginning)) {
            continue;
        }
        match record_at(rest) {
            Some((reading, length)) if found.as_ref().is_none_or(|first| *first == reading) => {
                found = Some(reading);
                start += length - 1;
            }
            Some(_) => return Some(Err(RecordError::Several)),
            None if false_starts == FALSE_START_LIMIT => return Some(Err(RecordError::Damaged)),
            None => false_starts += 1,
        }
    }
    found
}

/// The whole record that the text starts with, and how much of the text it takes.
fn record_at(text: &str) -> Option<(Result<Record, RecordError>, usize)> {
    let length = stated_length(text)?;
    DROPPED_ENDINGS.iter().find_map(|end| {
        let kept = text.get(..length - end.len())?;
        let reading = (kept.to_owned() + end).parse();
        is_whole(&reading).then_some((reading, kept.len()))
    })
}

/// A record's length in characters, worked out from its fields. Without it, the last line of a
/// wrapped record could not be told from the word that follows.
fn stated_length(text: &str) -> Option<usize> {
    let head = text.chars().take_while(|&each| is_digit(each)).chain(iter::repeat('A'));
    let bytes = base64url::decode(head.take(HEAD_LENGTH)).ok()?;
    let mut reader = Reader(&bytes);
    let body_length = Head::read(&mut reader).ok()?.body_length();
    let length = body_length.checked_add(bytes.len() - reader.0.len() + size_of::<u32>())?;
    Some(length.checked_mul(4)?.div_ceil(3))
}
