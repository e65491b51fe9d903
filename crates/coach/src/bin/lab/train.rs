//! `cargo lab train`: learns one network from nothing. The same command gives the same weights.

use std::{fs, io};

use crate::learner::Learner;
use crate::paths::TRAINED_FOLDER;
use crate::recipes::Recipe;
use crate::reporting::progress;

/// Training has this many stages. Each ends by saving the weights.
const STAGES: u64 = 40;

pub fn train<L: Recipe>(millions: Option<u64>) -> io::Result<()> {
    let total = millions.unwrap_or(L::MILLIONS) * 1_000_000;
    let (mut learner, starts) = (Learner::<L>::new(L::head_start()?), L::starts()?);

    let (bar, mut moves) = (progress(L::NAME, total), 0);
    fs::create_dir_all(TRAINED_FOLDER)?;
    for stage in 1..=STAGES {
        let rate = ((STAGES + 1 - stage) as f32 / STAGES as f32 / L::SETTLING).min(1.0);
        let (mut games, mut length) = (0, 0);
        while moves < total * stage / STAGES {
            let lengths = learner.practise(&starts, rate);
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
