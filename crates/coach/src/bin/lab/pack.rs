//! `cargo lab pack`: rounds trained networks into a file that players download.

use std::{fs, io};

use game_2048_coach::engine::layouts::{Expert, Fallible, Late, Small, ThreeByFour};
use game_2048_coach::engine::weights;
use game_2048_coach::question::WeightsFile;

use crate::paths::weights_path;
use crate::recipes::Recipe;
use crate::train::trained;

pub fn pack(file: WeightsFile) -> io::Result<()> {
    let bytes = match file {
        WeightsFile::Main => {
            [rounded::<Expert>()?, rounded::<Fallible>()?, rounded::<Small>()?].concat()
        }
        WeightsFile::Late => rounded::<Late>()?,
        WeightsFile::ThreeByFour => rounded::<ThreeByFour>()?,
    };
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 9);
    println!("{} bytes in {}.bin", packed.len(), file.name());
    fs::write(weights_path(file), packed)
}

fn rounded<L: Recipe>() -> io::Result<Vec<u8>> {
    let whole = |weight: &f32| (weight / L::STEP).round() as i16;
    Ok(weights::write(&trained::<L>()?.iter().map(whole).collect::<Vec<_>>(), L::STEP))
}
