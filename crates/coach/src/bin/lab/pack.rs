//! `cargo lab pack`: rounds the trained networks into the file that players download.

use std::{fs, io};

use game_2048_coach::engine::layouts::{Expert, Fallible, Small};
use game_2048_coach::engine::weights;

use crate::paths::WEIGHTS_FILE;
use crate::train::{Recipe, trained};

pub fn pack() -> io::Result<()> {
    let parts = [rounded::<Expert>()?, rounded::<Fallible>()?, rounded::<Small>()?];
    let compress = |bytes: &[u8]| miniz_oxide::deflate::compress_to_vec_zlib(bytes, 9);
    for (name, part) in [Expert::NAME, Fallible::NAME, Small::NAME].iter().zip(&parts) {
        println!("{:>9}  {name}", compress(part).len());
    }
    let file = compress(&parts.concat());
    println!("{:>9}  bytes in {WEIGHTS_FILE}", file.len());
    fs::write(WEIGHTS_FILE, file)
}

fn rounded<L: Recipe>() -> io::Result<Vec<u8>> {
    let whole = |weight: &f32| (weight / L::STEP).round() as i16;
    Ok(weights::write(&trained::<L>()?.iter().map(whole).collect::<Vec<_>>(), L::STEP))
}
