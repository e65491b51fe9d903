//! Turns a file's bytes into rows of text. A plain list is a CSV of one column.

use std::io::{self, BufRead, BufReader, Read};
use std::mem;

use csv::{ByteRecord, ReaderBuilder};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;
use game_2048::game::Record;

use super::record_start::begins_record;

/// The most bytes that are read from one file or from standard input.
const INPUT_LIMIT: u64 = 16_000_000;
/// The most bytes that are kept of a line. That is enough for it to be refused as too long, even
/// after the CSV reader has removed its quotes.
const LINE_LIMIT: usize = 4 * Record::TEXT_LIMIT;
const COLUMN_NAMES: [&str; 9] =
    ["record", "records", "replay", "link", "url", "game", "name", "player", "score"];

/// Yields each row with its cells joined by spaces. Blank rows, code fences and the header are
/// skipped.
pub struct Rows {
    reader: csv::Reader<Box<dyn Read>>,
    cells: ByteRecord,
    at_top: bool,
    /// Why the rows ended before the input did.
    pub failure: Option<csv::Error>,
}

impl Rows {
    pub fn new(input: impl Read + 'static) -> Self {
        let mut input = BufReader::new(Limited { input, count: 0 });
        let encoding = input.fill_buf().ok().and_then(encoding_of_replay);
        let text = DecodeReaderBytesBuilder::new().encoding(encoding).build(input);
        let table: Box<dyn Read> = Box::new(CommaSeparated { text, line_length: 0 });
        let reader = ReaderBuilder::new().has_headers(false).flexible(true).from_reader(table);
        Self { reader, cells: ByteRecord::new(), at_top: true, failure: None }
    }
}

impl Iterator for Rows {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        while self.failure.is_none() {
            match self.reader.read_byte_record(&mut self.cells) {
                Ok(true) => {}
                Ok(false) => break,
                Err(error) => {
                    self.failure = Some(error);
                    break;
                }
            }
            let cells: Vec<_> = self.cells.iter().map(String::from_utf8_lossy).collect();
            let row = cells.join(" ");
            // An overlong row is not trimmed. It may have been cut at `LINE_LIMIT`, and trimming
            // could make the part that is left look like a good record.
            if row.len() > Record::TEXT_LIMIT {
                return Some(row);
            }
            let row = row.trim_matches(|each: char| each.is_whitespace() || each == '\u{feff}');
            if row.is_empty() || row == "```" || self.at_top && is_preamble(row) {
                continue;
            }
            if !(mem::take(&mut self.at_top) && is_header(row, self.cells.len())) {
                return Some(row.to_owned());
            }
        }
        None
    }
}

/// A 2048verse replay has `_¾` after its header, which shows its encoding. Downloads are Latin-1.
fn encoding_of_replay(start: &[u8]) -> Option<&'static Encoding> {
    let fits =
        |encoding: &&'static Encoding| encoding.decode_without_bom_handling(start).0.contains("_¾");
    [WINDOWS_1252, UTF_16LE, UTF_16BE].into_iter().find(fits)
}

/// What Excel and PowerShell write above a header.
fn is_preamble(row: &str) -> bool {
    row == "sep=" || row.starts_with("#TYPE ")
}

/// A header has to name a known column. Otherwise a bad record in the first row would be skipped in
/// silence.
fn is_header(row: &str, columns: usize) -> bool {
    let is_known = |word: &str| COLUMN_NAMES.iter().any(|name| word.eq_ignore_ascii_case(name));
    if columns == 1 {
        return is_known(row);
    }
    row.split(|each: char| !each.is_alphabetic()).any(is_known)
        && !row.contains(|each: char| each.is_ascii_digit())
        && !begins_record(row)
}

/// Fails once more than [`INPUT_LIMIT`] bytes are read.
struct Limited<R> {
    input: R,
    count: u64,
}

impl<R: Read> Read for Limited<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.input.read(buffer)?;
        self.count += length as u64;
        if self.count > INPUT_LIMIT {
            return Err(io::Error::other(format!("it is over {INPUT_LIMIT} bytes long")));
        }
        Ok(length)
    }
}

/// Makes a comma of each `;` and tab, which no record holds, so that no separator has to be
/// guessed. It also cuts endless lines short, which the CSV reader would keep whole.
struct CommaSeparated<R> {
    text: R,
    line_length: usize,
}

impl<R: Read> Read for CommaSeparated<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let length = self.text.read(buffer)?;
            let mut kept = 0;
            for index in 0..length {
                let byte = buffer[index];
                self.line_length = if b"\r\n".contains(&byte) { 0 } else { self.line_length + 1 };
                if self.line_length <= LINE_LIMIT {
                    buffer[kept] = if b";\t".contains(&byte) { b',' } else { byte };
                    kept += 1;
                }
            }
            if kept > 0 || length == 0 {
                return Ok(kept);
            }
        }
    }
}
