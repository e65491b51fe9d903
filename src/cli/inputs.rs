//! Gives a verdict for each record in an argument, a file or standard input. The iterators are
//! lazy, so that verdicts are printed while the input is still being read.

use std::fs::File;
use std::io::{self, Read};
use std::iter;
use std::path::Path;

use game_2048::game::{Game, Record, RecordError};

use super::record_start::begins_record;
use super::rows::Rows;
use super::wrapping::{Reading, Unwrapper};

/// The replayed game, or the reason why there is none.
pub type Verdict = Result<Game, String>;
type Verdicts = Box<dyn Iterator<Item = Verdict>>;

/// An argument is `-` for standard input, the path of a file, or else a record or a link.
pub fn verify_argument(argument: &str) -> Verdicts {
    if argument == "-" {
        return verify_input("standard input".to_owned(), io::stdin());
    }
    if Path::new(argument).exists() {
        return verify_file(Path::new(argument));
    }
    let reading = Record::find(argument);
    let looks_like_path = match reading {
        // 2048verse's own files are named with the size of their board.
        Err(_) if argument.ends_with(".vrs") => true,
        Err(RecordError::Damaged) => !argument.is_empty(),
        Err(RecordError::Character(_)) => argument.contains(['.', '/', '\\']),
        _ => false,
    };
    Box::new(iter::once(if looks_like_path && !begins_record(argument) {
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
