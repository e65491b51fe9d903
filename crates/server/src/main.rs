//! `game-2048-server`: live contests and races. `docs/contests.md` is its guide.

mod access;
mod api;
mod body_limit;
mod codes;
mod commands;
mod connections;
mod contest;
mod database;
mod dealer;
mod end_time;
mod entry;
mod error;
mod extract;
mod friendly_rooms;
mod health;
mod identity;
mod live;
mod names;
mod network;
mod pages;
mod public_url;
mod rate_limit;
mod secrets;
mod serve;
mod settings;
mod site;
mod state;
mod table;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};
use tracing_subscriber::EnvFilter;

use database::Database;
use public_url::PublicUrl;

#[derive(Parser)]
#[command(version, about = "Races and contests of the game 2048")]
#[command(after_help = "With no command, it serves this computer and opens the host's page.")]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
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
    New(settings::Settings),
    /// Serve the game and the contests
    Serve(serve::Options),
    /// Print the id, state and title of every contest
    List,
    /// Print a contest's links again, with a new one for the organiser in place of the old
    Relink {
        /// The contest's id. Without one, it replaces the host's link
        id: Option<String>,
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
        Some(Command::New(settings)) => commands::new(&database, settings, url).await,
        Some(Command::List) => commands::list(&database).await,
        Some(Command::Relink { id: Some(id) }) => commands::relink(&database, &id, url).await,
        Some(Command::Relink { id: None }) => commands::relink_host(&database, url).await,
        Some(Command::Serve(options)) => serve::run(database.clone(), options, url).await,
        None => serve::run_for_host(database.clone(), url).await,
    };
    database.close().await;
    outcome
}
