//! The parts of `game-2048 verify`. Verdicts are given while the input is still being read.

mod rows;
pub mod summary;
mod wrapping;

use std::fs::File;
use std::io::{self, Read};
use std::iter;
use std::path::Path;

use game_2048::game::{Game, Record, RecordError};

use rows::Rows;
use wrapping::Unwrapper;

type Reading = Result<Record, RecordError>;
type Verdict = Result<Game, String>;
type Verdicts = Box<dyn Iterator<Item = Verdict>>;

const LINK_KEYS: [&str; 2] = ["record=", "challenge="];

pub fn verify_argument(argument: &str) -> Verdicts {
    if argument == "-" {
        return verify_input("standard input".to_owned(), io::stdin());
    }
    if Path::new(argument).exists() {
        return verify_file(Path::new(argument));
    }
    let reading = Record::find(argument);
    let like_a_name = match reading {
        Err(RecordError::Damaged) => !argument.is_empty(),
        Err(RecordError::Character(_)) => argument.contains(['.', '/', '\\']),
        _ => false,
    };
    Box::new(iter::once(if like_a_name && !begins_record(argument) {
        Err(format!("there is no such file as {argument:?}, and it is not a record"))
    } else {
        replay(reading)
    }))
}

pub fn verify_file(path: &Path) -> Verdicts {
    let name = path.display().to_string();
    match File::open(path) {
        Ok(file) => verify_input(name, file),
        Err(error) => Box::new(iter::once(Err(format!("cannot read {name}: {error}")))),
    }
}

fn verify_input(name: String, input: impl Read + 'static) -> Verdicts {
    let mut records = Unwrapper::new(Rows::new(input));
    let (mut empty, mut ended) = (true, false);
    Box::new(iter::from_fn(move || {
        if ended {
            return None;
        }
        if let Some(reading) = records.next() {
            empty = false;
            return Some(replay(reading));
        }
        ended = true;
        match &records.rows.failure {
            Some(error) => Some(Err(format!("cannot read {name}: {error}"))),
            None => empty.then(|| Err(format!("{name} holds no record"))),
        }
    }))
}

fn replay(reading: Reading) -> Verdict {
    reading.and_then(|record| record.replay()).map_err(|error| error.to_string())
}

/// Whether a link or a record starts in the text, whole or not.
fn begins_record(text: &str) -> bool {
    // The version, either rule set, and a size.
    let is_head =
        |word: &str| matches!(word.as_bytes(), [b'A', b'Q', b'A' | b'E', b'C'..=b'I', ..]);
    text.contains("://")
        || LINK_KEYS.iter().any(|key| text.contains(key))
        || text.split(|each| !is_digit(each)).any(is_head)
}

/// Whether a record can hold the character.
fn is_digit(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '-' || character == '_'
}
