//! `cargo lab usual`: measures the outlook that each network usually gives at each sum.

use std::fmt::Write;
use std::{fs, io};

use game_2048_coach::engine::estimate::{Adviser, BUCKET};
use game_2048_coach::engine::layouts::Late;
use game_2048_coach::engine::packed::Packed;
use game_2048_coach::question::WeightsFile;
use game_2048_rules::board::Board;
use game_2048_rules::game::{Rules, Variant};

use crate::dice::Dice;
use crate::games::engine_with;
use crate::paths::USUAL_OUTLOOKS_FILE;
use crate::starts::play_until;

const GAMES: u64 = 100;
/// The sum at which a 4×4 game stops, by which 32768 has usually been made.
const LAST_SUM: u64 = 32_768 + BUCKET;
/// Smaller boards never get that far. They take moves back at each loss, and stop after this many.
const MOST_MOVES: u64 = 40_000;

pub fn write() -> io::Result<()> {
    let mut source =
        "//! Written by `cargo lab usual`: each network's median outlook in the coach's \
        own games, for\n//! each bucket of sums.\n"
            .to_owned();
    for (name, adviser, size, files) in [
        ("EXPERT", Adviser::Expert, "4", &[WeightsFile::Main][..]),
        ("LATE", Adviser::Late, "4", &[WeightsFile::Main, WeightsFile::Late]),
        ("SMALL", Adviser::Small, "3", &[WeightsFile::Main]),
        ("THREE_BY_FOUR", Adviser::ThreeByFour, "3x4", &[WeightsFile::ThreeByFour]),
    ] {
        let size = size.parse().map_err(io::Error::other)?;
        let medians = medians(adviser, Variant { size, rules: Rules::Classic }, files)?;
        _ = write!(
            source,
            "\n#[rustfmt::skip]\n#[allow(clippy::approx_constant)]\npub const {name}: &[f32] = &[\n"
        );
        for line in medians.chunks(12) {
            let numbers: Vec<String> = line.iter().map(|it| format!("{it:.4},")).collect();
            _ = writeln!(source, "    {}", numbers.join(" "));
        }
        source += "];\n";
    }
    fs::write(USUAL_OUTLOOKS_FILE, source)
}

fn medians(adviser: Adviser, variant: Variant, files: &[WeightsFile]) -> io::Result<Vec<f32>> {
    let (mut engine, mut buckets) = (engine_with(files)?, Vec::<Vec<f32>>::new());
    let is_judged =
        |slid: &Board| adviser != Adviser::Late || Packed::new(slid).is_some_and(Late::covers);
    for seed in 0..GAMES {
        let mut moves = 0;
        play_until(&mut engine, variant, 2, &mut Dice::new(seed), |slid, outlook| {
            if is_judged(slid) {
                let index = ((slid.sum() - adviser.first_sum()) / BUCKET) as usize;
                buckets.resize(buckets.len().max(index + 1), Vec::new());
                buckets[index].push(outlook);
            }
            moves += 1;
            slid.sum() >= LAST_SUM || moves == MOST_MOVES
        })?;
    }
    let well_visited = buckets.into_iter().take_while(|outlooks| outlooks.len() as u64 >= GAMES);
    let median = |mut outlooks: Vec<f32>| {
        outlooks.sort_by(f32::total_cmp);
        outlooks[outlooks.len() / 2].clamp(0.001, 1.0)
    };
    Ok(well_visited.map(median).collect())
}
