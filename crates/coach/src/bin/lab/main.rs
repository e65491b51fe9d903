//! `cargo lab`: trains the coach, measures it and finds puzzles.

mod audit;
mod chances;
mod dice;
mod drills;
mod games;
mod hints;
mod learner;
mod mistakes;
mod pack;
mod paths;
mod players;
mod puzzles;
mod recipes;
mod reporting;
#[cfg(test)]
mod slow_tests;
mod starts;
mod strength;
mod train;

use std::io;
use std::process::ExitCode;

use clap::{Parser, ValueEnum, value_parser};
use game_2048_coach::engine::layouts::{Expert, Fallible, Late, Small, ThreeByFour};
use game_2048_coach::question::{Effort, WeightsFile};
use game_2048_rules::board::Tile;
use game_2048_rules::game::Rules;

use chances::trials::Plan;
use games::Games;
use strength::Stretch;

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
    /// Write trained networks to their file in www/coach
    Pack {
        /// weights (the expert, fallible and small networks), weights-late or weights-3x4
        #[arg(value_parser = weights_file)]
        file: WeightsFile,
    },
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
        #[command(flatten)]
        stretch: Stretch,
    },
    /// Measure each network's usual outlook at each sum, into the engine's source
    Usual,
    /// Play games, and from troubled positions along them to the next tile, into target/coach/trials/
    Trials {
        #[command(flatten)]
        games: Games,
        /// The first tile to have trials for
        #[arg(long, default_value = "512", value_parser = target)]
        from: Tile,
        /// The tile at which the games stop
        #[arg(long, default_value = "32768", value_parser = target)]
        to: Tile,
        /// How many trials branch off each stage of a game
        #[arg(long, default_value_t = 10)]
        branches: u32,
        /// The budget of each move, in milliseconds
        #[arg(long, default_value_t = 50.0)]
        ms: f64,
        /// The name of the rule set to play by
        #[arg(long, default_value = "classic", value_parser = rules)]
        rules: Rules,
    },
    /// Fit the estimated chances to the trials, into the engine's source
    Calibrate,
    /// Print how true the estimated chances are, with each half of the trials held out in turn
    Chances,
    /// Check the gentle judge against rollouts, on weak players' games
    Audit {
        #[command(flatten)]
        games: Games,
        /// Rollouts after each of the two moves
        #[arg(long, default_value_t = 400)]
        rollouts: u64,
    },
    /// Check the mistakes that the strongest judge finds in strong games, with a far longer search
    Mistakes {
        #[command(flatten)]
        games: Games,
        /// How many times the judge's own budget the check has
        #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..=1000))]
        times: u32,
    },
    /// Find a position for each drill in played games, and play it, into the coach's source
    Drills {
        /// How often the coach plays each
        #[arg(long, default_value_t = 200, value_parser = value_parser!(u32).range(1..))]
        attempts: u32,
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
    Late,
    #[value(name = "3x4")]
    ThreeByFour,
}

fn main() -> ExitCode {
    let outcome = run(Command::parse()).inspect_err(|error| eprintln!("error: {error}"));
    if outcome.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn rules(name: &str) -> Result<Rules, String> {
    let names = Rules::ALL.map(Rules::name).join(" or ");
    Rules::from_name(name).ok_or(format!("the rules are {names}"))
}

fn target(text: &str) -> Result<Tile, String> {
    let tile = text.parse().ok().filter(|&value| value >= 32).and_then(Tile::from_value);
    tile.ok_or("a target is a power of two, from 32 up".into())
}

fn weights_file(name: &str) -> Result<WeightsFile, String> {
    let names = WeightsFile::ALL.map(WeightsFile::name).join(", ");
    WeightsFile::from_name(name).ok_or(format!("the files are {names}"))
}

fn run(command: Command) -> io::Result<()> {
    match command {
        Command::Train { network, millions } => match network {
            NetworkName::Expert => train::train::<Expert>(millions)?,
            NetworkName::Fallible => train::train::<Fallible>(millions)?,
            NetworkName::Small => train::train::<Small>(millions)?,
            NetworkName::Late => train::train::<Late>(millions)?,
            NetworkName::ThreeByFour => train::train::<ThreeByFour>(millions)?,
        },
        Command::Pack { file } => pack::pack(file)?,
        Command::Strength { games, ms, depth, rules, stretch } => {
            let effort = depth.map_or(Effort::Time((ms * 1000.0) as u32), Effort::Depth);
            strength::report(&games, games.variant(rules), effort, &stretch)?;
        }
        Command::Usual => chances::usual::write()?,
        Command::Trials { from, to, .. } if from > to => {
            return Err(io::Error::other("--from must not be a larger tile than --to"));
        }
        Command::Trials { games, from, to, branches, ms, rules } => {
            let effort = Effort::Time((ms * 1000.0) as u32);
            chances::trials::save(&games, rules, &Plan { effort, targets: from..=to, branches })?;
        }
        Command::Calibrate => chances::fitting::write()?,
        Command::Chances => chances::table::report()?,
        Command::Audit { games, rollouts } => {
            let variant = games.variant(Rules::Classic);
            audit::report(&mut games.engine()?, variant, games.seeds(), rollouts);
        }
        Command::Mistakes { games, times } => mistakes::report(&games, times)?,
        Command::Drills { attempts } => drills::write(attempts)?,
        Command::Hints { games, ms } => {
            let expert = Effort::Time((ms * 1000.0) as u32);
            let variant = games.variant(Rules::Classic);
            hints::report(&mut games.engine()?, variant, games.seeds(), expert);
        }
        Command::Puzzles { rows, seed } => puzzles::add_to_bank(rows, seed)?,
    }
    Ok(())
}
