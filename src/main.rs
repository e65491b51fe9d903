//! `game-2048 verify`: replays records, so that a portal can check a score.

mod cli;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use game_2048_verify::Summary;
use serde_json::json;

use cli::{Verdict, verify_argument, verify_file};

#[derive(Parser)]
#[command(version, about = "Tools for records of the game 2048")]
enum Command {
    /// Replay records and print what they hold. Exits with 1 if any is bad.
    ///
    /// A good record is a legal game with that score, from the start that is shown. It does not
    /// show who played it, or with what help.
    Verify {
        /// Records, replay links, 2048verse replays or files; standard input if there are none, or for -
        records: Vec<String>,
        /// A file of records, links or replays: one on each line, or on each row of a CSV
        #[arg(short, long)]
        file: Vec<PathBuf>,
        /// Print one JSON object for each record, on a line of its own
        #[arg(long)]
        json: bool,
    },
}

fn main() -> ExitCode {
    let Command::Verify { mut records, file, json } = Command::parse();
    if records.is_empty() && file.is_empty() {
        records.push("-".to_owned());
    }
    let from_arguments = records.iter().flat_map(|argument| verify_argument(argument));
    let from_files = file.iter().flat_map(|path| verify_file(path));

    let mut all_good = true;
    for (number, verdict) in (1_u64..).zip(from_arguments.chain(from_files)) {
        all_good &= verdict.is_ok();
        if print(number, verdict, json).is_err() {
            return ExitCode::FAILURE;
        }
    }
    if all_good { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn print(number: u64, verdict: Verdict, as_json: bool) -> io::Result<()> {
    let line = match verdict.map(|game| Summary::new(&game)) {
        Ok(summary) if as_json => serde_json::to_string(&summary)?,
        Ok(summary) => summary.to_string(),
        Err(cause) if as_json => json!({ "error": cause }).to_string(),
        Err(cause) => {
            // Standard error has no buffer, so `writeln!` would make a system call for each part.
            return io::stderr().write_all(format!("error: record {number}: {cause}\n").as_bytes());
        }
    };
    writeln!(io::stdout(), "{line}")
}
