//! `cargo lab chances`: how often the coach made its tile, beside the chance that it was given.
//!
//! Trials take hours, so the coach's models are fitted to all of them. To hold games out all the same,
//! this splits them in two, and judges each half by models that are fitted to the other alone.

use std::collections::BTreeMap;
use std::io;

use game_2048_coach::engine::estimate::Models;

use super::fitting;
use super::sampling::{TENTHS, sampled_moves, smaller_targets, tenth};
use super::trials::{self, Trial};

/// The trials in one tenth, each with a weight.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub weight: f64,
    /// The weight of those that made their tile.
    pub made: f64,
    squared_weights: f64,
}

/// A row for each label and target.
pub type Table = BTreeMap<(String, u64), [Tally; TENTHS]>;

#[derive(Default)]
pub struct Tables {
    /// A trial counts once in each tenth that it had a move in.
    pub trials: Table,
    /// The same for the coach's own games alone.
    own_games: Table,
    /// A trial counts for each of its moves.
    moves: Table,
    /// The first move of each branch counts once for each smaller target.
    smaller_targets: Table,
}

pub fn report() -> io::Result<()> {
    let mut tables = Tables::default();
    let games = trials::saved_games()?;
    let [even, odd] =
        [0, 1].map(|first| Vec::from_iter(games.iter().skip(first).step_by(2).cloned()));
    for (fitted, held_out) in [(&even, &odd), (&odd, &even)] {
        let models = fitting::fit(fitted)?;
        for path in held_out {
            trials::read(path)?.iter().for_each(|trial| tables.add(trial, &models));
        }
    }
    println!("Of those that were given about this chance, the percentage that made the tile. In");
    println!("brackets is the number of trials that it is worth. A * is more than 5 points off.");
    print("Trials", tables.trials);
    print("Trials without random moves", tables.own_games);
    print("Moves", tables.moves);
    print("Targets below the next tile", tables.smaller_targets);
    Ok(())
}

impl Tables {
    pub fn add(&mut self, trial: &Trial, models: &Models) {
        let count = |table: &mut Table, target, tenth: usize, weight, is_made| {
            table.entry((trial.label.clone(), target)).or_default()[tenth].add(weight, is_made);
        };
        let mut moves_by_tenth = [0; TENTHS];
        for (advised, moves) in sampled_moves(trial) {
            moves_by_tenth[tenth(advised.chance_by(models, trial.target))] += moves;
        }
        let (target, is_made) = (trial.target.value(), trial.made_target);
        for (tenth, moves) in moves_by_tenth.into_iter().enumerate().filter(|(_, it)| *it > 0) {
            count(&mut self.moves, target, tenth, moves, is_made);
            count(&mut self.trials, target, tenth, 1, is_made);
            if !trial.is_branch {
                count(&mut self.own_games, target, tenth, 1, is_made);
            }
        }
        for (first, tile, is_made) in smaller_targets(trial) {
            let tenth = tenth(first.chance_by(models, tile));
            count(&mut self.smaller_targets, tile.value(), tenth, 1, is_made);
        }
    }
}

impl Tally {
    fn add(&mut self, weight: u32, is_made: bool) {
        let weight = f64::from(weight);
        self.weight += weight;
        self.made += if is_made { weight } else { 0.0 };
        self.squared_weights += weight * weight;
    }

    fn cell(self, tenth: u32) -> String {
        if self.weight == 0.0 {
            return String::new();
        }
        let percent = 100.0 * self.made / self.weight;
        // This is Kish's effective sample size. A few long trials are worth less than many short ones.
        let worth = self.weight.powi(2) / self.squared_weights;
        let mark = if (percent - 10.0 * f64::from(tenth)).abs() > 5.0 { '*' } else { ' ' };
        format!("{percent:.1} ({worth:.0}){mark}")
    }
}

fn print(title: &str, table: Table) {
    let heads: String = (0..TENTHS).map(|tenth| format!("{:>12}% ", 10 * tenth)).collect();
    println!("\n{title:34}{heads}");
    for ((label, target), row) in table {
        let cells = row.into_iter().zip(0..).map(|(tally, tenth)| tally.cell(tenth));
        let cells: String = cells.map(|it| format!("{it:>14}")).collect();
        println!("{:34}{cells}", format!("{label} {target}"));
    }
}
