//! The options of the element's `hint()` method.

use game_2048_coach::question::Effort;

use crate::app::phrase::{Phrase, Text};

const DEFAULT_BUDGET_MS: f64 = 50.0;
const LARGEST_BUDGET_MS: u32 = 10_000;

/// One call of `hint()`, with its options still unchecked.
#[derive(Clone, Debug, PartialEq)]
pub struct HintCall {
    /// Tells the element which promise to settle.
    pub id: u32,
    pub budget_ms: Option<Argument>,
    pub depth: Option<Argument>,
}

/// An option that should be a number.
#[derive(Clone, Debug, PartialEq)]
pub struct Argument {
    /// `None` if the caller gave some other type.
    pub number: Option<f64>,
    /// How an error message quotes it.
    pub text: String,
}

impl HintCall {
    /// How hard the coach should think, or what is wrong with the options.
    pub fn effort(&self) -> Result<Effort, Phrase> {
        let time = |milliseconds: f64| Effort::Time((milliseconds * 1000.0) as u32);
        match (&self.budget_ms, &self.depth) {
            (None, None) => Ok(time(DEFAULT_BUDGET_MS)),
            (Some(budget), None) => {
                let allowed =
                    budget.number.filter(|ms| (0.0..=LARGEST_BUDGET_MS.into()).contains(ms));
                allowed.map(time).ok_or_else(|| budget.error(Text::BAD_BUDGET, LARGEST_BUDGET_MS))
            }
            (None, Some(depth)) => {
                let allowed = (1..=Effort::DEEPEST).find(|&it| Some(it.into()) == depth.number);
                let error = || depth.error(Text::BAD_DEPTH, Effort::DEEPEST.into());
                allowed.map(Effort::Depth).ok_or_else(error)
            }
            (Some(_), Some(_)) => Err(Phrase::new(Text::BAD_EFFORT)),
        }
    }
}

impl Argument {
    fn error(&self, text: Text, limit: u32) -> Phrase {
        Phrase::new(text).number("limit", limit.into()).quoting(&self.text)
    }
}
