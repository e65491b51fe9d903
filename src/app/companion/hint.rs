//! The options of the element's `hint()`.

use crate::app::phrase::Phrase;
use crate::coach::question::Effort;

const USUAL_MS: f64 = 50.0;
const MOST_MS: u64 = 10_000;

/// An option that was given: its number, which is NaN for anything else, and its text.
pub type Given = Option<(f64, String)>;

pub fn effort(budget: Given, depth: Given) -> Result<Effort, Phrase> {
    let refuse =
        |key, limit, text: &str| Err(Phrase::new(key).number("limit", limit).quoting(text));
    match (budget, depth) {
        (Some(_), Some(_)) => Err(Phrase::new("bad-effort")),
        (None, Some((depth, text))) => {
            match (1..=Effort::DEEPEST).find(|&it| f64::from(it) == depth) {
                Some(depth) => Ok(Effort::Depth(depth)),
                None => refuse("bad-depth", Effort::DEEPEST.into(), &text),
            }
        }
        (Some((ms, text)), None) if !(0.0..=MOST_MS as f64).contains(&ms) => {
            refuse("bad-budget", MOST_MS, &text)
        }
        (budget, None) => Ok(Effort::Time((budget.map_or(USUAL_MS, |it| it.0) * 1000.0) as u32)),
    }
}
