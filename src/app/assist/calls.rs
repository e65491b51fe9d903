//! The element's `hint()`.

use crate::app::phrase::{Phrase, Text};
use crate::app::{Effect, Model, World};
use game_2048_coach::question::{Effort, Outlooks};

const USUAL_MS: f64 = 50.0;
const MOST_MS: u64 = 10_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub id: u32,
    pub budget: Given,
    pub depth: Given,
}

/// An option that was given: its number, which is NaN for anything else, and its text.
pub type Given = Option<(f64, String)>;

pub fn effort(Call { budget, depth, .. }: &Call) -> Result<Effort, Phrase> {
    let refuse =
        |key, limit, text: &str| Err(Phrase::new(key).number("limit", limit).quoting(text));
    match (budget, depth) {
        (Some(_), Some(_)) => Err(Phrase::new(Text::BAD_EFFORT)),
        (None, Some((depth, text))) => {
            match (1..=Effort::DEEPEST).find(|&it| f64::from(it) == *depth) {
                Some(depth) => Ok(Effort::Depth(depth)),
                None => refuse(Text::BAD_DEPTH, Effort::DEEPEST.into(), text),
            }
        }
        (Some((ms, text)), None) if !(0.0..=MOST_MS as f64).contains(ms) => {
            refuse(Text::BAD_BUDGET, MOST_MS, text)
        }
        (budget, None) => {
            Ok(Effort::Time((budget.as_ref().map_or(USUAL_MS, |it| it.0) * 1000.0) as u32))
        }
    }
}

impl Model {
    /// Ends the calls that need no answer from the coach.
    pub(in crate::app) fn vet_calls(&mut self) {
        for call in std::mem::take(&mut self.assist.calls) {
            let outcome = match effort(&call) {
                Err(fault) => Err(fault),
                Ok(_) if !self.config.coach => Err(Phrase::new(Text::NO_COACH)),
                Ok(_) if self.is_competing() => Err(Phrase::new(Text::NO_COACH_IN_CONTEST)),
                Ok(_) if self.game().position().is_over() => Ok(Outlooks::default()),
                Ok(_) => {
                    self.assist.calls.push(call);
                    continue;
                }
            };
            self.effects.push(Effect::EndCall(call.id, outcome));
        }
    }

    pub(super) fn answer_call(
        &mut self,
        id: u32,
        answer: Result<Outlooks, String>,
        world: &dyn World,
    ) {
        let Some(index) = self.assist.calls.iter().position(|call| call.id == id) else { return };
        self.assist.calls.remove(index);
        match answer {
            Ok(outlooks) => {
                self.mark_hinted(world);
                self.effects.push(Effect::EndCall(id, Ok(outlooks)));
            }
            Err(cause) => self.effects.push(Effect::FailCall(id, Some(cause))),
        }
    }
}
