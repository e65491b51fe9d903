//! `game-2048-server`: contests whose scores are replayed. `docs/contests.md` is its manual.

mod api;
mod body_limit;
mod commands;
mod connections;
mod contest;
mod database;
mod end_time;
mod error;
mod extract;
mod health;
mod identity;
mod names;
mod pages;
mod public_url;
mod rate_limit;
mod secrets;
mod serve;
mod state;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};
use tracing_subscriber::EnvFilter;

use database::Database;
use public_url::PublicUrl;

#[derive(Parser)]
#[command(version, about = "Contests of the game 2048, with a leaderboard of replayed scores")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// sqlite:FILE, which is made if it is missing, or postgres://…
    #[arg(long, global = true, env = "DATABASE_URL", hide_env_values = true)]
    #[arg(value_name = "URL", default_value = "sqlite:contests.db")]
    database: String,
    /// The address at which players reach the server, for the links
    #[arg(long, global = true, env = "CONTESTS_URL")]
    url: Option<PublicUrl>,
}

#[derive(Subcommand)]
enum Command {
    /// Make a contest. Prints its id, the players' link and the organiser's.
    New(commands::New),
    /// Serve the game and the contests
    Serve(serve::Options),
    /// Print the id, state and title of every contest
    List,
    /// Print a contest's links again, with a new one for the organiser in place of the old
    Relink {
        /// The contest's id
        id: String,
    },
}

#[tokio::main]
async fn main() -> ExitCode {
    let filter = EnvFilter::try_from_default_env().unwrap_or("warn,game_2048_server=info".into());
    let log = tracing_subscriber::fmt().with_env_filter(filter).with_writer(io::stderr);
    log.with_ansi(io::stderr().is_terminal()).with_target(false).init();
    match run(Arguments::parse()).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

async fn run(Arguments { command, database, url }: Arguments) -> Result<()> {
    let database = Database::open(&database).await?;
    let outcome = match command {
        Command::New(new) => commands::new(&database, new, url).await,
        Command::List => commands::list(&database).await,
        Command::Relink { id } => commands::relink(&database, &id, url).await,
        Command::Serve(options) => serve::run(database.clone(), options, url).await,
    };
    database.close().await;
    outcome
}
