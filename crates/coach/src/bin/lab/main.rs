//! `cargo lab`: trains the coach, measures it and finds puzzles.

mod audit;
mod dice;
mod games;
mod hints;
mod learner;
mod pack;
mod paths;
mod players;
mod puzzles;
mod reporting;
#[cfg(test)]
mod slow_tests;
mod strength;
mod train;

use std::io;
use std::process::ExitCode;

use clap::{Parser, ValueEnum, value_parser};
use game_2048_coach::engine::layouts::{Expert, Fallible, Small};
use game_2048_coach::question::Effort;
use game_2048_rules::game::Rules;

use games::Games;

#[derive(Parser)]
#[command(bin_name = "cargo lab", about = "Trains the coach of game-2048 and measures it")]
enum Command {
    /// Learn one network by self-play, into target/coach/
    Train {
        network: NetworkName,
        /// Millions of moves to learn from, in place of the usual number
        #[arg(long)]
        millions: Option<u64>,
    },
    /// Write the three trained networks to www/coach/weights.bin
    Pack,
    /// Play games and print the mean score
    Strength {
        #[command(flatten)]
        games: Games,
        /// The budget of each move, in milliseconds
        #[arg(long, default_value_t = 1.0)]
        ms: f64,
        /// Look this many moves ahead, in place of a budget
        #[arg(long, conflicts_with = "ms", value_parser = value_parser!(u8).range(1..=Effort::DEEPEST.into()))]
        depth: Option<u8>,
        /// The name of the rule set to play by
        #[arg(long, default_value = "classic", value_parser = rules)]
        rules: Rules,
        /// End a game after this many moves; on large boards few end by themselves
        #[arg(long, default_value_t = 100_000)]
        most_moves: u64,
    },
    /// Check the review against rollouts, on weak players' games
    Audit {
        #[command(flatten)]
        games: Games,
        /// Rollouts after each of the two moves
        #[arg(long, default_value_t = 400)]
        rollouts: u64,
    },
    /// Check the Hint button on corner players' boards, and play by it with slips
    Hints {
        #[command(flatten)]
        games: Games,
        /// The budget of the expert that it is compared with, in milliseconds
        #[arg(long, default_value_t = 1.0)]
        ms: f64,
    },
    /// Mine and prove puzzles, and add them to www/coach/puzzles.tsv
    Puzzles {
        /// How many rows the bank should have in the end
        #[arg(long, default_value_t = 1200)]
        rows: usize,
        /// The seed of the first game to mine
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
}

#[derive(Clone, Copy, ValueEnum)]
enum NetworkName {
    Expert,
    Fallible,
    Small,
}

fn main() -> ExitCode {
    let outcome = run(Command::parse()).inspect_err(|error| eprintln!("error: {error}"));
    if outcome.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn rules(name: &str) -> Result<Rules, String> {
    let names = Rules::ALL.map(Rules::name).join(" or ");
    Rules::from_name(name).ok_or(format!("the rules are {names}"))
}

fn run(command: Command) -> io::Result<()> {
    match command {
        Command::Train { network, millions } => match network {
            NetworkName::Expert => train::train::<Expert, 4>(millions)?,
            NetworkName::Fallible => train::train::<Fallible, 4>(millions)?,
            NetworkName::Small => train::train::<Small, 3>(millions)?,
        },
        Command::Pack => pack::pack()?,
        Command::Strength { games, ms, depth, rules, most_moves } => {
            let effort = depth.map_or(Effort::Time((ms * 1000.0) as u32), Effort::Depth);
            let variant = games.variant(rules);
            strength::report(&mut games.engine()?, variant, effort, games.seeds(), most_moves);
        }
        Command::Audit { games, rollouts } => {
            let variant = games.variant(Rules::Classic);
            audit::report(&mut games.engine()?, variant, games.seeds(), rollouts);
        }
        Command::Hints { games, ms } => {
            let expert = Effort::Time((ms * 1000.0) as u32);
            let variant = games.variant(Rules::Classic);
            hints::report(&mut games.engine()?, variant, games.seeds(), expert);
        }
        Command::Puzzles { rows, seed } => puzzles::add_to_bank(rows, seed)?,
    }
    Ok(())
}
