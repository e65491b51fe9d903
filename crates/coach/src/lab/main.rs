//! `cargo lab`. It needs the crate's private modules, so its body lies among them.

use std::process::ExitCode;

fn main() -> ExitCode {
    let outcome = game_2048_coach::lab::run().inspect_err(|error| eprintln!("error: {error}"));
    if outcome.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
