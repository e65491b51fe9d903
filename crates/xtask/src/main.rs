//! `cargo xtask`: builds, serves and tests the game, and sets up the tools for that.

mod browser;
mod bundle;
mod checks;
mod dist;
mod files;
mod glue;
mod hosts;
mod npm;
mod postgres;
mod publish;
mod serve;
mod server;
mod site;
mod sizes;
mod studio;
mod tools;
mod wasm;

use std::env;
use std::net::IpAddr;
use std::path::{self, Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use xshell::cmd;

use tools::Tools;
use wasm::Mode;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = "Builds, serves and tests game-2048")]
enum Task {
    /// Build the game and serve it
    Play {
        /// The address to listen on; 0.0.0.0 lets a phone on the same network join
        #[arg(long, default_value = "127.0.0.1")]
        host: IpAddr,
        /// The port to listen on; 0 picks a free one
        #[arg(long, default_value_t = 2048)]
        port: u16,
    },
    /// Run the format, lint and type checks, the native tests and the browser tests
    Test {
        /// Also install the npm package and the command from a git URL, which builds them again
        #[arg(long)]
        installs: bool,
        /// Run only the format, lint and type checks, the unit tests and a few browser tests
        #[arg(long, conflicts_with = "installs")]
        quick: bool,
    },
    /// Write dist/ and print the size of what a player downloads
    Dist {
        /// Also write the second build and the server that some browser tests need, to run those by themselves
        #[arg(long)]
        for_tests: bool,
    },
    /// Write dist/server/: the contests' server, one program that holds the game
    Server,
    /// Write only the npm package's contents, as installing from a git URL needs
    #[command(hide = true)]
    Element,
    /// Print the figures that the docs quote
    Bench {
        /// A folder that holds the original 2048, to measure beside this one
        original: Option<PathBuf>,
        /// Run only this part
        #[arg(long, value_parser = ["page", "long-games", "many-games", "coach", "analysis", "exact", "puzzles", "server"])]
        only: Option<String>,
    },
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(task: Task) -> Result<()> {
    let manifest_folder = env::var_os("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?;
    let root = Path::new(&manifest_folder).ancestors().nth(2).context("xtask has been moved")?;
    let tools = Tools::set_up(root)?;
    let compile = || dist::compile(&tools, Mode::Release);
    let build_site = || compile().and_then(|()| dist::write_site(&tools));
    match task {
        Task::Play { host, port } => {
            build_site()?;
            serve::folder(&root.join(dist::SITE_FOLDER), host, port)
        }
        Task::Test { quick: true, .. } => checks::run_quick(&tools),
        Task::Test { installs, .. } => checks::run_all(&tools, installs),
        Task::Dist { for_tests } => {
            compile()?;
            dist::write_all(&tools)?;
            if for_tests {
                dist::write_next_build(&tools)?;
                checks::build_native_tests(&tools)?;
            }
            Ok(())
        }
        Task::Server => build_site().and_then(|_| server::write(&tools)),
        Task::Element => compile().and_then(|()| npm::write_contents(&tools)),
        Task::Bench { only: Some(only), .. } if only == "server" => server::bench(&tools),
        Task::Bench { original, only } => {
            let original = original.map(path::absolute).transpose()?.unwrap_or_default();
            let only = only.unwrap_or_default();
            build_site()?;
            browser::set_up(&tools)?;
            cmd!(tools.shell, "node tests/bench/run.mjs {only} {original}").run()?;
            if only.is_empty() { server::bench(&tools) } else { Ok(()) }
        }
    }
}
