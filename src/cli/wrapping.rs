//! Joins the rows of a record that a mail program or an editor has wrapped. Rows that belong to no
//! record are reported one by one.

use std::collections::VecDeque;

use game_2048::game::base64url::is_digit;
use game_2048::game::{Record, RecordError, vrs};

use super::record_start::{LINK_KEYS, begins_record};
use super::rows::Rows;

/// A record that has been parsed but not yet replayed.
pub type Reading = Result<Record, RecordError>;

/// How many rows of one wrapped link can look like the start of a record: the one with the address,
/// the one with `record=`, and one more by chance.
const START_LIMIT: usize = 3;

/// Yields one reading for each record, and one for each row that is part of no record.
pub struct Unwrapper {
    pub rows: Rows,
    /// Rows that may yet turn out to be one record. They fit in [`Record::TEXT_LIMIT`].
    pending: Vec<String>,
    pending_length: usize,
    pending_starts: usize,
    /// The rows so far of a 2048verse replay. It has no checksum, so only a later row shows that it
    /// has ended.
    replay: Option<String>,
    ready: VecDeque<Reading>,
    after_record: bool,
}

impl Unwrapper {
    pub fn new(rows: Rows) -> Self {
        Self {
            rows,
            pending: Vec::new(),
            pending_length: 0,
            pending_starts: 0,
            replay: None,
            ready: VecDeque::new(),
            after_record: false,
        }
    }

    fn add(&mut self, row: String) {
        if let Some(replay) = self.replay.as_mut().filter(|_| continues_replay(&row)) {
            replay.push('\n');
            return replay.push_str(&row);
        }
        self.finish_replay();
        if !vrs::split(&row).is_empty() {
            while !self.pending.is_empty() {
                self.resolve_first();
            }
            self.replay = Some(row);
        } else {
            self.add_part_of_record(row);
        }
    }

    fn finish_replay(&mut self) {
        let Some(replay) = self.replay.take() else { return };
        // Rows that turn out to be words, and not more moves, need verdicts of their own.
        let other_rows = vrs::text_after(&replay).split_once('\n').map_or("", |(_, rows)| rows);
        self.ready.push_back(Record::find(replay.strip_suffix(other_rows).unwrap_or(&replay)));
        for row in other_rows.lines() {
            self.add_part_of_record(row.to_owned());
        }
    }

    fn add_part_of_record(&mut self, row: String) {
        while !self.pending.is_empty()
            && (self.pending_length + row.len() > Record::TEXT_LIMIT
                || self.pending_starts > START_LIMIT)
        {
            self.resolve_first();
        }
        let whole = is_whole(&Record::find(&row));
        self.pending_length += row.len() + 1;
        self.pending_starts += usize::from(begins_record(&row));
        self.pending.push(row);
        while whole && !self.pending.is_empty() {
            self.resolve_first();
        }
    }

    /// Reads the pending rows up to the end of their first record, or else to the next beginning.
    fn resolve_first(&mut self) {
        let record = first_record(&self.pending);
        let next_beginning = || self.pending.iter().skip(1).position(|row| begins_record(row));
        let (start, end) = record.unwrap_or_else(|| {
            let end = next_beginning().map_or(self.pending.len(), |index| index + 1);
            (end, end)
        });
        let rows: Vec<_> = self.pending.drain(..end).collect();
        self.pending_length -= rows.iter().map(|row| row.len() + 1).sum::<usize>();
        self.pending_starts -= rows.iter().filter(|row| begins_record(row)).count();

        let (mut bad, record) = rows.split_at(start);
        // `Record::find` restores a missing final `_` or `-`, so a record can be complete one row
        // early. That leftover row belongs to the record, and must not be reported as bad.
        if self.after_record && bad.first().is_some_and(|row| is_dropped_ending(row)) {
            bad = &bad[1..];
        }
        while !bad.is_empty() {
            let (one, rest) = bad.split_at(damaged_length(bad));
            self.ready.push_back(read(one));
            bad = rest;
        }
        self.after_record = !record.is_empty();
        if self.after_record {
            self.ready.push_back(read(record));
        }
    }
}

impl Iterator for Unwrapper {
    type Item = Reading;

    fn next(&mut self) -> Option<Reading> {
        while self.ready.is_empty() {
            match self.rows.next() {
                Some(row) => self.add(row),
                None if self.replay.is_some() => self.finish_replay(),
                None if self.pending.is_empty() => break,
                None => self.resolve_first(),
            }
        }
        self.ready.pop_front()
    }
}

fn read(rows: &[String]) -> Reading {
    Record::find(&rows.join("\n"))
}

fn is_whole(reading: &Reading) -> bool {
    !matches!(reading, Err(RecordError::Damaged | RecordError::Character(_)))
}

fn continues_replay(row: &str) -> bool {
    row.trim_start_matches(['>', ' ']).chars().all(vrs::is_digit)
        && !(row.is_ascii() && begins_record(row))
}

fn is_dropped_ending(row: &str) -> bool {
    row.len() <= 2 && row.chars().all(|each| each == '_' || each == '-')
}

/// The first row of the first whole record, and the row after its last.
fn first_record(rows: &[String]) -> Option<(usize, usize)> {
    if !is_whole(&read(rows)) {
        return None;
    }
    let counts: Vec<_> = (1..rows.len()).collect();
    let end = 1 + counts.partition_point(|&end| !is_whole(&read(&rows[..end])));
    let start = counts[..end - 1].partition_point(|&start| is_whole(&read(&rows[start..end])));
    Some((link_start(&rows[..=start]).unwrap_or(start), end))
}

/// If the record in the last row is the end of a wrapped link, the row on which that link starts.
fn link_start(rows: &[String]) -> Option<usize> {
    let text = rows.concat();
    let (before, link) = text.rsplit_once("://")?;
    let after_key = LINK_KEYS.iter().find_map(|key| link.split_once(key))?.1;
    if after_key.len() > rows.last()?.len() {
        return None;
    }
    let address =
        before.strip_suffix("https").or(before.strip_suffix("http")).unwrap_or(before).len();
    let mut length = 0;
    rows.iter().position(|row| {
        length += row.len();
        length > address
    })
}

/// How many rows the first bad record takes. Its checksum is no help, so it counts as wrapped only
/// if the rows that follow have the same width as its first.
fn damaged_length(rows: &[String]) -> usize {
    let [first, rest @ ..] = rows else { return 0 };
    if !begins_record(first) {
        return 1;
    }
    let continues = |row: &String| row.chars().all(is_digit) && !begins_record(row);
    match rest.iter().take_while(|row| row.len() == first.len() && continues(row)).count() {
        0 => 1,
        full => {
            let ends = rest.get(full).is_some_and(|row| row.len() < first.len() && continues(row));
            1 + full + usize::from(ends)
        }
    }
}
