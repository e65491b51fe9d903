//! `game-2048 verify`: replays records, so that a portal can check a score.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use game_2048::game::{Game, Record};
use serde_json::{Value, json};

/// The most bytes that are read from one file or from standard input.
const INPUT_LIMIT: u64 = 16_000_000;

#[derive(Parser)]
#[command(version, about = "Tools for records of the game 2048")]
enum Command {
    /// Replay records and print what they hold. Exits with 1 if any is bad.
    ///
    /// A good record is a legal game with that score, from the start that is shown. It does not
    /// show who played it, or with what help.
    Verify {
        /// Records, replay links or files; standard input if there are none, or for -
        records: Vec<String>,
        /// A file of one record, or of one on each line
        #[arg(short, long)]
        file: Vec<PathBuf>,
        /// Print one JSON object for each record, on a line of its own
        #[arg(long)]
        json: bool,
    },
}

type Verdict = Result<Game, String>;

fn main() -> ExitCode {
    let Command::Verify { mut records, file, json } = Command::parse();
    if records.is_empty() && file.is_empty() {
        records.push("-".to_owned());
    }
    let from_arguments = records.iter().flat_map(|argument| match argument.as_str() {
        "-" => verify_input("standard input", Ok(io::stdin())),
        path if Path::new(path).is_file() => verify_input(path, File::open(path)),
        record => vec![verify(record)],
    });
    let from_files =
        file.iter().flat_map(|path| verify_input(&path.display().to_string(), File::open(path)));

    let mut all_good = true;
    for (number, verdict) in (1..).zip(from_arguments.chain(from_files)) {
        all_good &= verdict.is_ok();
        let printed = match verdict {
            Ok(game) if json => writeln!(io::stdout(), "{}", summary(&game)),
            Ok(game) => writeln!(io::stdout(), "{}", as_text(&summary(&game))),
            Err(cause) if json => writeln!(io::stdout(), "{}", json!({ "error": cause })),
            Err(cause) => writeln!(io::stderr(), "error: record {number}: {cause}"),
        };
        if printed.is_err() {
            return ExitCode::FAILURE;
        }
    }
    if all_good { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn verify(text: &str) -> Verdict {
    let record = text.rsplit("#record=").next().unwrap_or(text);
    record.parse::<Record>().and_then(|record| record.replay()).map_err(|error| error.to_string())
}

fn verify_input(name: &str, input: io::Result<impl Read>) -> Vec<Verdict> {
    let text = match input.and_then(|input| io::read_to_string(input.take(INPUT_LIMIT + 1))) {
        Err(error) => return vec![Err(format!("cannot read {name}: {error}"))],
        Ok(text) if text.len() as u64 > INPUT_LIMIT => {
            return vec![Err(format!("{name} is over {INPUT_LIMIT} bytes long"))];
        }
        Ok(text) => text,
    };
    let is_blank = |line: &str| line.trim_start_matches('\u{feff}').trim().is_empty();
    let lines: Vec<_> =
        text.split(['\n', '\r']).filter(|line| !is_blank(line)).map(verify).collect();
    if lines.is_empty() {
        return vec![Err(format!("{name} holds no record"))];
    }
    // If no line is a record, the whole may be one that was wrapped.
    if lines.iter().any(Result::is_ok) { lines } else { vec![verify(&text)] }
}

fn summary(game: &Game) -> Value {
    let position = game.position();
    json!({
        "rules": game.rules().name(),
        "size": position.board().size().side(),
        "seed": game.seed().as_str(),
        "origin": game.origin().name(),
        "start": if game.starts_at_opening() { "opening" } else { "position" },
        "helped": game.marks().help().map(|help| help.name()).collect::<Vec<_>>(),
        "score": position.score(),
        "top": position.board().top_tile().map(|tile| tile.value()),
        "moves": position.turn(),
        "over": position.is_over(),
    })
}

fn as_text(summary: &Value) -> String {
    let line = |(name, value): (&String, &Value)| {
        let text = match value {
            // A seed is anybody's text, and must not pass for another line or steer the terminal.
            Value::String(seed) if name == "seed" => format!("{seed:?}"),
            Value::String(text) => text.clone(),
            Value::Array(list) if list.is_empty() => "none".to_owned(),
            Value::Array(list) => {
                list.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(", ")
            }
            other => other.to_string(),
        };
        format!("{name:<8}{text}\n")
    };
    summary.as_object().into_iter().flatten().map(line).collect()
}
