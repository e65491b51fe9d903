//! `cargo lab chances`: how often the coach made its tile, beside the chance that it was given.

use std::collections::BTreeMap;
use std::io;

use game_2048_coach::engine::estimate::Evidence;

use super::trials::{self, TENTHS, Trial};

/// The trials that had a move in one tenth.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub trials: u32,
    pub made: u32,
}

pub fn report() -> io::Result<()> {
    let mut rows: BTreeMap<(usize, String), Vec<Trial>> = BTreeMap::new();
    for trial in trials::read(true)? {
        rows.entry((trial.label.len(), trial.label.clone())).or_default().push(trial);
    }
    println!(
        "Of the trials with a move that was given about this chance, the share that made the tile"
    );
    println!("and their number. A * marks a share that is more than 5 points off.\n");
    let heads: String = (0..TENTHS).map(|tenth| format!("{:>11}% ", 10 * tenth)).collect();
    println!("{:34}{heads}", "");
    for ((_, label), trials) in rows {
        print!("{label:34}");
        for (tenth, Tally { trials, made }) in (0..).zip(tally(&trials)) {
            let percent = 100.0 * f64::from(made) / f64::from(trials.max(1));
            let is_off = trials > 0 && (percent - 10.0 * f64::from(tenth)).abs() > 5.0;
            print!("{:>12}{}", format!("{percent:.0}% ({trials})"), if is_off { '*' } else { ' ' });
        }
        println!();
    }
    Ok(())
}

pub fn tally(trials: &[Trial]) -> [Tally; TENTHS] {
    let mut tallies = [Tally::default(); TENTHS];
    for trial in trials {
        let firsts =
            trials::first_in_each_tenth(&trial.moves, |it: &Evidence| it.chance(it.case.model()));
        for (tally, _) in tallies.iter_mut().zip(firsts).filter(|(_, first)| first.is_some()) {
            tally.trials += 1;
            tally.made += u32::from(trial.made_target);
        }
    }
    tallies
}
