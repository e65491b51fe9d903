//! Tells a record that is wrapped over rows from rows that are each bad.

use std::collections::VecDeque;

use game_2048::game::{Record, RecordError};

use super::rows::Rows;
use super::{LINK_KEYS, Reading, begins_record, is_digit};

/// One record can seem to begin this often: in its address, at its key, and by chance.
const BEGINNING_LIMIT: usize = 3;

/// One reading for each record, and for each row that is part of none.
pub struct Unwrapper {
    pub rows: Rows,
    /// Rows that may yet turn out to be one record. They fit in [`Record::TEXT_LIMIT`].
    held: Vec<String>,
    held_length: usize,
    held_beginnings: usize,
    ready: VecDeque<Reading>,
    after_record: bool,
}

impl Unwrapper {
    pub fn new(rows: Rows) -> Self {
        Self {
            rows,
            held: Vec::new(),
            held_length: 0,
            held_beginnings: 0,
            ready: VecDeque::new(),
            after_record: false,
        }
    }

    fn add(&mut self, row: String) {
        while !self.held.is_empty()
            && (self.held_length + row.len() > Record::TEXT_LIMIT
                || self.held_beginnings > BEGINNING_LIMIT)
        {
            self.settle_first();
        }
        let whole = is_whole(&Record::find(&row));
        self.held_length += row.len() + 1;
        self.held_beginnings += usize::from(begins_record(&row));
        self.held.push(row);
        while whole && !self.held.is_empty() {
            self.settle_first();
        }
    }

    /// Reads the held rows up to the end of their first record, or else to the next beginning.
    fn settle_first(&mut self) {
        let record = first_record(&self.held);
        let next_beginning = || self.held.iter().skip(1).position(|row| begins_record(row));
        let (start, end) = record.unwrap_or_else(|| {
            let end = next_beginning().map_or(self.held.len(), |index| index + 1);
            (end, end)
        });
        let rows: Vec<_> = self.held.drain(..end).collect();
        self.held_length -= rows.iter().map(|row| row.len() + 1).sum::<usize>();
        self.held_beginnings -= rows.iter().filter(|row| begins_record(row)).count();

        let (mut bad, record) = rows.split_at(start);
        // A record is found even without a last row of `_` or `-`, which is still its own.
        if self.after_record && bad.first().is_some_and(|row| is_lost_end(row)) {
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
                None if self.held.is_empty() => break,
                None => self.settle_first(),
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

fn is_lost_end(row: &str) -> bool {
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

/// The row with the address, if the last row goes on with a link that has no record yet.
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

/// How many rows the first bad record takes. With no checksum to go by, only rows of one width
/// show that it was wrapped.
fn damaged_length(rows: &[String]) -> usize {
    let [first, rest @ ..] = rows else { return 0 };
    if !begins_record(first) {
        return 1;
    }
    let goes_on = |row: &String| row.chars().all(is_digit) && !begins_record(row);
    match rest.iter().take_while(|row| row.len() == first.len() && goes_on(row)).count() {
        0 => 1,
        full => {
            let ends = rest.get(full).is_some_and(|row| row.len() < first.len() && goes_on(row));
            1 + full + usize::from(ends)
        }
    }
}
