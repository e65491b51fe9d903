//! `cargo lab calibrate`: fits a model to each case's trials.

use std::fmt::Write;
use std::path::PathBuf;
use std::{fs, io};

use game_2048_coach::engine::estimate::{Case, Evidence, Model, Subset};

use super::regression::{self, Sample, Spreads};
use super::sampling::{repeats_in_tenth, sampled_moves, smaller_targets};
use super::trials;
use crate::paths::FITTED_FILE;

const HEADER: &str = "\
//! Written by `cargo lab calibrate`.

use game_2048_rules::game::Rules;

use super::model::{Case, Model, Subset};
use super::usual::Adviser;

/// The models that the coach estimates by.
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
pub const MODELS: &[(Case, Model)] = &[
";

/// What the trials have to tell of one case.
struct Findings {
    case: Case,
    runs: Vec<Run>,
    smaller_targets: Vec<Sample>,
}

impl Findings {
    fn is_stage(&self) -> bool {
        matches!(self.case.subset, Subset::Stage(_))
    }
}

/// The moves of one trial that fall under one case, and whether the trial made its target.
type Run = (Vec<Evidence>, bool);

pub fn write() -> io::Result<()> {
    let mut source = HEADER.to_owned();
    for (Case { rules, adviser, subset }, model) in fit(&trials::saved_games()?)? {
        let case = format!("rules: Rules::{rules:?}, adviser: Adviser::{adviser:?}");
        _ = writeln!(source, "    (Case {{ {case}, subset: Subset::{subset:?} }},");
        _ = writeln!(source, "     {model:?}),");
    }
    fs::write(FITTED_FILE, source + "];\n")
}

/// A model for each case that occurs in these games.
pub fn fit(saved_games: &[PathBuf]) -> io::Result<Vec<(Case, Model)>> {
    let mut models = Vec::new();
    let share_a_road = |one: &Findings, other: &Findings| one.is_stage() && other.is_stage();
    for stages in findings(saved_games)?.chunk_by(share_a_road) {
        let runs: Vec<&Run> = stages.iter().flat_map(|it| &it.runs).collect();
        let spreads = Spreads { road: Some(1.0), weights: Some(1.0), relief: None };
        let shared = fit_to_runs(Model::FIRST_GUESS, spreads, &runs)?;
        for findings in stages {
            models.push((findings.case, refine(shared, findings)?));
        }
    }
    Ok(models)
}

/// Makes one case's model out of that for all stages together.
fn refine(mut model: Model, findings: &Findings) -> io::Result<Model> {
    if findings.is_stage() {
        // The road runs through all the stages, so it stays as it is.
        let spreads = Spreads { weights: Some(0.25), ..Spreads::default() };
        model = fit_to_runs(model, spreads, &Vec::from_iter(&findings.runs))?;
    }
    // Smaller targets are fitted last and alone, so that they cannot spoil the chance of the next tile.
    let spreads = Spreads { relief: Some(1.0), ..Spreads::default() };
    regression::fit(&model, spreads, &findings.smaller_targets)
}

/// Which moves are samples depends on their chances, so each fit chooses those of the next.
fn fit_to_runs(guess: Model, spreads: Spreads, runs: &[&Run]) -> io::Result<Model> {
    (0..3).try_fold(guess, |model, _| {
        let mut samples = Vec::new();
        for (moves, made_target) in runs {
            let repeats = repeats_in_tenth(moves.iter().map(|it| model.chance(it)));
            // A long stay in one tenth has only one outcome, so it must not count move for move. But
            // such boards are worse than they look, so it must count for more than a short one.
            let is_cube = |number: u32| (f64::from(number).cbrt().round() as u32).pow(3) == number;
            let chosen = moves.iter().zip(repeats).filter(|(_, repeat)| is_cube(*repeat));
            samples.extend(chosen.map(|(&it, _)| (it, *made_target)));
        }
        regression::fit(&guess, spreads, &samples)
    })
}

/// Sorts the trials by case. The stages come one after another.
fn findings(saved_games: &[PathBuf]) -> io::Result<Vec<Findings>> {
    let mut all = Vec::new();
    for path in saved_games {
        for trial in trials::read(path)? {
            let moves: Vec<_> = sampled_moves(&trial).map(|(it, _)| it).collect();
            for run in moves.chunk_by(|one, next| one.case() == next.case()) {
                let evidence = run.iter().map(|it| Evidence::new(it, trial.target)).collect();
                of_case(&mut all, run[0].case()).runs.push((evidence, trial.made_target));
            }
            for (first, tile, is_made) in smaller_targets(&trial) {
                let sample = (Evidence::new(first, tile), is_made);
                of_case(&mut all, first.case()).smaller_targets.push(sample);
            }
        }
    }
    all.sort_by_key(|it| (it.case.rules.name(), it.case.adviser as u8, it.case.subset));
    Ok(all)
}

fn of_case(all: &mut Vec<Findings>, case: Case) -> &mut Findings {
    let index = all.iter().position(|it| it.case == case).unwrap_or_else(|| {
        all.push(Findings { case, runs: Vec::new(), smaller_targets: Vec::new() });
        all.len() - 1
    });
    &mut all[index]
}
