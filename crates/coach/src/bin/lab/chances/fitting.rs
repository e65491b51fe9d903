//! `cargo lab calibrate`: fits a model to each case's trials, by maximum likelihood.

use std::fmt::Write;
use std::ops::Range;
use std::{fs, io};

use game_2048_coach::engine::estimate::{Adviser, Case, Evidence, Model};
use game_2048_rules::game::Rules;

use super::trials::{self, Trial};
use crate::paths::FITTED_FILE;

/// The shares of whole classic games that make 16384 and 32768, from the table in `docs/coach.md`.
const WHOLE_GAMES: [f32; 2] = [0.93, 0.60];
/// How strongly each of [`numbers`] is held to its starting guess, which matters where trials are
/// few. The second is held most, because the chances of distant targets rest on it.
const PRIORS: [f64; NUMBERS] = [1.0, 10.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0];
/// No outcome counts as more surprising than this chance, so that a freak cannot rule the fit.
const LEAST_CHANCE: f32 = 0.002;

/// A move, and whether the target was made after it.
type Sample = (Evidence, bool);

pub fn write() -> io::Result<()> {
    let trials = trials::read(false)?;
    let mut cases: Vec<Case> = Vec::new();
    for evidence in trials.iter().flat_map(|trial| &trial.moves) {
        if !cases.contains(&evidence.case) {
            cases.push(evidence.case);
        }
    }
    cases.sort_by_key(|case| (case.rules.name(), case.adviser as u8, case.stage));
    let mut source =
        "//! Written by `cargo lab calibrate`.\n\nuse game_2048_rules::game::Rules;\n\n\
        use super::model::{Case, Model};\nuse super::usual::Adviser;\n\n#[rustfmt::skip]\n\
        #[allow(clippy::approx_constant)]\npub const MODELS: &[(Case, Model)] = &[\n"
            .to_owned();
    for case @ Case { rules, adviser, stage } in cases {
        let is_classic_4x4 =
            rules == Rules::Classic && matches!(adviser, Adviser::Expert | Adviser::Late);
        let (guess, free) = if is_classic_4x4 {
            (road_of_whole_games(), 2..NUMBERS)
        } else {
            (Model::FIRST_GUESS, 0..NUMBERS)
        };
        // Which moves are sampled depends on their chances, so a second fit samples by the first.
        let rough = fit(guess, free.clone(), &samples(&trials, case, &guess));
        let model = fit(guess, free, &samples(&trials, case, &rough));
        _ = writeln!(
            source,
            "    (Case {{ rules: Rules::{rules:?}, adviser: Adviser::{adviser:?}, stage: {stage:?} }},"
        );
        _ = writeln!(source, "     {model:.5?}),");
    }
    fs::write(FITTED_FILE, source + "];\n")
}

/// The first guess, with the road ahead set so that it gives [`WHOLE_GAMES`] from the opening.
/// Trials start from rougher boards than the coach's own, and would make the road look worse.
fn road_of_whole_games() -> Model {
    let [to_16384, to_32768] = WHOLE_GAMES.map(|share| -share.ln());
    // The way to 32768 is the way to 16384, and then the same again with one cell less.
    let room_factor = to_32768 / to_16384 - 1.0;
    let stretch_risk = to_16384 * (room_factor / (1.0 + room_factor)).powi(8);
    Model { stretch_risk, room_factor, ..Model::FIRST_GUESS }
}

fn samples(trials: &[Trial], case: Case, model: &Model) -> Vec<Sample> {
    let mut samples = Vec::new();
    for trial in trials.iter().filter(|trial| trial.moves.iter().any(|it| it.case == case)) {
        let moves = trial.moves.iter().filter(|it| it.case == case);
        let firsts = trials::first_in_each_tenth(moves, |it| it.chance(model));
        samples.extend(firsts.into_iter().flatten().map(|&it| (it, trial.made_target)));
    }
    samples
}

/// Scales one of the `free` [`numbers`] at a time for as long as that helps, in ever finer steps.
fn fit(guess: Model, free: Range<usize>, samples: &[Sample]) -> Model {
    let mut model = guess;
    let mut least = surprise(model, guess, samples);
    for step in [2.0, 1.4, 1.15, 1.05, 1.02] {
        let mut has_improved = true;
        while std::mem::take(&mut has_improved) {
            for (index, factor) in
                free.clone().flat_map(|index| [(index, step), (index, 1.0 / step)])
            {
                let mut candidate = model;
                *numbers(&mut candidate)[index] *= factor;
                let found = surprise(candidate, guess, samples);
                if found < least {
                    (model, least, has_improved) = (candidate, found, true);
                }
            }
        }
    }
    model
}

const NUMBERS: usize = 8;

fn numbers(model: &mut Model) -> [&mut f32; NUMBERS] {
    let Model { stretch_risk, room_factor, slopes: [a, b, c, d, e], gap_relief } = model;
    [stretch_risk, room_factor, a, b, c, d, e, gap_relief]
}

/// The negative logarithm of the likelihood of the outcomes and of the model's numbers.
fn surprise(mut model: Model, mut guess: Model, samples: &[Sample]) -> f64 {
    let of_outcome = |(evidence, made_target): &Sample| {
        let chance = evidence.chance(&model);
        -f64::from(if *made_target { chance } else { 1.0 - chance }.max(LEAST_CHANCE)).ln()
    };
    let of_outcomes: f64 = samples.iter().map(of_outcome).sum();
    let pairs = numbers(&mut model).into_iter().zip(numbers(&mut guess));
    let straying = pairs.map(|(number, guess)| f64::from(*number / *guess).ln().powi(2));
    of_outcomes + straying.zip(PRIORS).map(|(straying, prior)| prior * straying).sum::<f64>()
}
