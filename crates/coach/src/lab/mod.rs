//! Trains the coach, measures it and mines puzzles. This is the body of `cargo lab`, and no API.

mod audit;
mod dice;
mod hints;
mod learner;
mod pack;
mod players;
mod puzzles;
mod strength;
#[cfg(test)]
mod tests;
mod train;

use std::ops::Range;
use std::{fs, io};

use clap::{Args, Parser, ValueEnum, value_parser};
use indicatif::{ProgressBar, ProgressStyle};

use crate::engine::Engine;
use crate::engine::layouts::{Expert, Fallible, Small};
use crate::question::Effort;
use game_2048_rules::board::Size;
use game_2048_rules::game::{Rules, Variant};

const WEIGHTS_FILE: &str = "www/coach/weights.bin";

#[derive(Parser)]
#[command(bin_name = "cargo lab", about = "Trains the coach of game-2048 and measures it")]
enum Command {
    /// Learn one network by self-play, into target/coach/
    Train {
        network: Name,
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
        /// Play by the relentless rules
        #[arg(long)]
        relentless: bool,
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
    /// Mine and prove puzzles, and add them to www/learn/puzzles.tsv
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
enum Name {
    Expert,
    Fallible,
    Small,
}

#[derive(Args)]
struct Games {
    /// How many to play
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(2..))]
    games: u32,
    /// The first one's seed. Tune on these, and keep those from 1000000 for reported figures
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// Cells to a side
    #[arg(long, default_value_t = 4, value_parser = value_parser!(u8).range(3..=8))]
    size: u8,
    /// Use only the search that needs no weights
    #[arg(long)]
    no_data: bool,
}

impl Games {
    fn engine(&self) -> io::Result<Engine> {
        let mut engine = Engine::new();
        let is_ready = self.no_data || fs::read(WEIGHTS_FILE).is_ok_and(|file| engine.learn(&file));
        let fault = || io::Error::other(format!("{WEIGHTS_FILE} is missing or damaged"));
        is_ready.then_some(engine).ok_or_else(fault)
    }

    fn variant(&self, rules: Rules) -> Variant {
        Variant { size: Size::new(self.size.into()).unwrap_or(Size::DEFAULT), rules }
    }

    fn seeds(&self) -> Range<u64> {
        self.seed.into()..u64::from(self.seed) + u64::from(self.games)
    }
}

/// Does as the command line asks.
pub fn run() -> io::Result<()> {
    match Command::parse() {
        Command::Train { network, millions } => match network {
            Name::Expert => train::train::<Expert, 4>(millions)?,
            Name::Fallible => train::train::<Fallible, 4>(millions)?,
            Name::Small => train::train::<Small, 3>(millions)?,
        },
        Command::Pack => pack::pack()?,
        Command::Strength { games, ms, depth, relentless, most_moves } => {
            let effort = depth.map_or(Effort::Time((ms * 1000.0) as u32), Effort::Depth);
            let variant =
                games.variant(if relentless { Rules::Relentless } else { Rules::Classic });
            strength::report(&mut games.engine()?, variant, effort, games.seeds(), most_moves);
        }
        Command::Audit { games, rollouts } => {
            audit::report(
                &mut games.engine()?,
                games.variant(Rules::Classic),
                games.seeds(),
                rollouts,
            );
        }
        Command::Hints { games, ms } => {
            let expert = Effort::Time((ms * 1000.0) as u32);
            hints::report(
                &mut games.engine()?,
                games.variant(Rules::Classic),
                games.seeds(),
                expert,
            );
        }
        Command::Puzzles { rows, seed } => puzzles::add_to_bank(rows, seed)?,
    }
    Ok(())
}

fn progress(label: &'static str, length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix} {wide_bar} {percent}%, {eta} left");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(length).with_prefix(label).with_style(style)
}

/// The mean, and its standard error.
fn mean_and_error(values: &[f64]) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
    (mean, (variance / count).sqrt())
}
