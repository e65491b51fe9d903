//! The options that say which games a measurement plays.

use std::ops::Range;
use std::{fs, io};

use clap::{Args, value_parser};
use game_2048_coach::engine::Engine;
use game_2048_coach::question::WeightsFile;
use game_2048_rules::board::Size;
use game_2048_rules::game::{Rules, Variant};

use crate::paths::weights_path;

#[derive(Args)]
pub struct Games {
    /// How many to play
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(2..))]
    pub games: u32,
    /// The first game's seed. Seeds from 1000000 to 2999999 are kept for published figures, so tune on others
    #[arg(long, default_value_t = 1)]
    pub seed: u32,
    /// A side, or rows and columns as in 3x4
    #[arg(long, default_value_t = Size::DEFAULT)]
    pub size: Size,
    /// Use only the search that needs no weights
    #[arg(long)]
    pub no_data: bool,
}

impl Games {
    pub fn engine(&self) -> io::Result<Engine> {
        engine_with(if self.no_data { &[] } else { &WeightsFile::ALL })
    }

    pub fn variant(&self, rules: Rules) -> Variant {
        Variant { size: self.size, rules }
    }

    pub fn seeds(&self) -> Range<u64> {
        self.seed.into()..u64::from(self.seed) + u64::from(self.games)
    }
}

/// An engine that has loaded these files.
pub fn engine_with(files: &[WeightsFile]) -> io::Result<Engine> {
    let mut engine = Engine::new();
    for &file in files {
        let path = weights_path(file);
        if !fs::read(&path).is_ok_and(|bytes| engine.learn(file, &bytes)) {
            return Err(io::Error::other(format!("{path} is missing or damaged")));
        }
    }
    Ok(engine)
}
