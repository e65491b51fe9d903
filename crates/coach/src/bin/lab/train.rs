//! `cargo lab train`: learns one network from nothing. The same command gives the same weights.

use std::path::PathBuf;
use std::{fs, io};

use game_2048_coach::engine::layouts::{Expert, Fallible, Small};
use game_2048_coach::engine::network::Layout;

use crate::learner::Learner;
use crate::paths::TRAINED_FOLDER;
use crate::reporting::progress;

/// Training has this many stages. Each ends by saving the weights.
const STAGES: u64 = 40;

/// How a network is trained.
pub trait Recipe {
    const NAME: &str;
    /// The odds of a random move, which the outlooks then allow for.
    const SLIPS: f32;
    const MILLIONS: u64;
    /// Weights are rounded to multiples of this. A finer step makes a larger download.
    const STEP: f32;

    fn path() -> PathBuf {
        [TRAINED_FOLDER, Self::NAME].iter().collect()
    }
}

impl Recipe for Expert {
    const NAME: &str = "expert";
    const SLIPS: f32 = 0.0;
    const MILLIONS: u64 = 1600;
    const STEP: f32 = 1.0 / 4096.0;
}

impl Recipe for Fallible {
    const NAME: &str = "fallible";
    const SLIPS: f32 = 0.1;
    const MILLIONS: u64 = 80;
    const STEP: f32 = 1.0 / 2048.0;
}

impl Recipe for Small {
    const NAME: &str = "small";
    const SLIPS: f32 = 0.0;
    const MILLIONS: u64 = 120;
    const STEP: f32 = 1.0 / 512.0;
}

pub fn train<L: Layout<SIDE> + Recipe, const SIDE: usize>(millions: Option<u64>) -> io::Result<()> {
    let total = millions.unwrap_or(L::MILLIONS) * 1_000_000;
    let mut learner = Learner::<L, SIDE>::new(L::SLIPS);
    let (bar, mut moves) = (progress(L::NAME, total), 0);
    fs::create_dir_all(TRAINED_FOLDER)?;
    for stage in 1..=STAGES {
        // Smaller steps in the last quarter let the weights settle.
        let rate = (4.0 * (STAGES + 1 - stage) as f32 / STAGES as f32).min(1.0);
        let (mut games, mut length) = (0, 0);
        while moves < total * stage / STAGES {
            let lengths = learner.practise(rate);
            (games, length) = (games + 1, length + lengths[0]);
            moves += lengths.iter().sum::<usize>() as u64;
            bar.set_position(moves);
        }
        learner.decay_errors();
        fs::write(
            L::path(),
            learner.weights.iter().flat_map(|it| it.to_le_bytes()).collect::<Vec<_>>(),
        )?;
        bar.suspend(|| {
            println!("stage {stage} of {STAGES}: {} moves a game", length / games.max(1))
        });
    }
    bar.finish();
    Ok(())
}

/// The weights that [`train`] saved.
pub fn trained<L: Recipe>() -> io::Result<Vec<f32>> {
    let bytes = fs::read(L::path()).map_err(|error| {
        io::Error::other(format!("{}: {error}; run `train {}` first", L::path().display(), L::NAME))
    })?;
    Ok(bytes.as_chunks().0.iter().map(|&weight| f32::from_le_bytes(weight)).collect())
}
