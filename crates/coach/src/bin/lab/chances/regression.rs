//! Finds the model under which some outcomes are most likely, by Fisher scoring.

use std::io;

use game_2048_coach::engine::estimate::{Evidence, FEATURES, Model, OUTLOOK_FEATURES};
use nalgebra::{SMatrix, SVector};

/// The three numbers of the road, the two of the relief, and then the weights.
const NUMBERS: usize = 5 + FEATURES;
/// So many of the first numbers must be positive, so their logarithms are fitted.
const POSITIVE: usize = 5 + OUTLOOK_FEATURES;
const MOST_STEPS: u32 = 500;
/// No number changes by more than this in one step, which keeps a poor guess from overshooting.
const LONGEST_STEP: f64 = 0.5;
/// The change by which a slope is measured.
const NUDGE: f64 = 0.005;
/// The fit ends when a step would add less than half of this to the log-likelihood.
const LEAST_GAIN: f64 = 0.02;
/// No outcome counts as more surprising than this chance, so that a freak cannot rule the fit.
const LEAST_CHANCE: f64 = 0.001;
/// The spread of the last weight, which is the constant term. It has to make up for the others.
const CONSTANT_SPREAD: f64 = 10.0;

type Numbers = SVector<f64, NUMBERS>;

/// A move, and whether the target was made after it.
pub type Sample = (Evidence, bool);

/// How far each part of a model is expected to be from its guess, as a standard deviation. That
/// decides what the samples leave open. A part with none stays as it is.
#[derive(Clone, Copy, Default)]
pub struct Spreads {
    pub road: Option<f64>,
    pub relief: Option<f64>,
    pub weights: Option<f64>,
}

pub fn fit(guess: &Model, spreads: Spreads, samples: &[Sample]) -> io::Result<Model> {
    let spread = |index| match index {
        0..=2 => spreads.road,
        3 | 4 => spreads.relief,
        _ if index < NUMBERS - 1 => spreads.weights,
        _ => spreads.weights.and(Some(CONSTANT_SPREAD)),
    };
    let precisions = Numbers::from_fn(|index, _| spread(index).map_or(1e16, |it| it.powi(-2)));
    let (precision, guess) = (SMatrix::from_diagonal(&precisions), to_numbers(guess));
    let mut numbers = guess;
    for count in 0..MOST_STEPS {
        let (gradient, information) = gradient_and_information(numbers, samples);
        let gradient = gradient - precision * (numbers - guess);
        let Some(factors) = (information + precision).cholesky() else { break };
        let step = factors.solve(&gradient);
        if step.dot(&gradient) < LEAST_GAIN {
            return Ok(to_model(numbers));
        }
        // Whole steps can swing to and fro for ever, so they get shorter.
        numbers += step * (LONGEST_STEP / step.amax()).min(10.0 / f64::from(10 + count));
    }
    Err(io::Error::other(format!("the fit to {} samples did not settle", samples.len())))
}

/// The gradient of the log-likelihood, and the Fisher information.
fn gradient_and_information(
    numbers: Numbers,
    samples: &[Sample],
) -> (Numbers, SMatrix<f64, NUMBERS, NUMBERS>) {
    let model = to_model(numbers);
    let nudged: [[Model; 2]; NUMBERS] = std::array::from_fn(|index| {
        [-NUDGE, NUDGE].map(|nudge| to_model(numbers + Numbers::ith(index, nudge)))
    });
    let (mut gradient, mut information) = (Numbers::zeros(), SMatrix::zeros());
    for (evidence, made_target) in samples {
        let chance_by = |model: Model| {
            LEAST_CHANCE + (1.0 - 2.0 * LEAST_CHANCE) * f64::from(model.chance(evidence))
        };
        let slope =
            |[lower, higher]: [Model; 2]| (chance_by(higher) - chance_by(lower)) / (2.0 * NUDGE);
        let (chance, slopes) = (chance_by(model), Numbers::from(nudged.map(slope)));
        let variance = chance * (1.0 - chance);
        gradient += slopes * (f64::from(*made_target) - chance) / variance;
        information += slopes * slopes.transpose() / variance;
    }
    (gradient, information)
}

fn to_numbers(model: &Model) -> Numbers {
    let all = [model.stretch_risk, model.room_factor, model.area_factor]
        .into_iter()
        .chain(model.relief)
        .chain(model.weights);
    let scaled = |(index, it): (usize, f32)| if index < POSITIVE { it.ln() } else { it };
    Numbers::from_iterator(all.enumerate().map(scaled).map(f64::from))
}

fn to_model(numbers: Numbers) -> Model {
    let at = |index: usize| {
        (if index < POSITIVE { numbers[index].exp() } else { numbers[index] }) as f32
    };
    Model {
        stretch_risk: at(0),
        room_factor: at(1),
        area_factor: at(2),
        relief: [at(3), at(4)],
        weights: std::array::from_fn(|index| at(5 + index)),
    }
}
