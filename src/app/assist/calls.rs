//! The element's `hint()`.

use crate::app::phrase::{Phrase, Text};
use crate::app::{Effect, Model, World};
use crate::coach::question::{Effort, Outlooks};

const USUAL_MS: f64 = 50.0;
const MOST_MS: u64 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    pub id: u32,
    pub effort: Effort,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CallError {
    /// The board changed first, or the element was removed.
    Aborted,
    /// `without` names the coach.
    LeftOut,
    /// The coach did not load, or crashed, for this cause.
    Failed(String),
}

/// An option that was given: its number, which is NaN for anything else, and its text.
pub type Given = Option<(f64, String)>;

pub fn effort(budget: Given, depth: Given) -> Result<Effort, Phrase> {
    let refuse =
        |key, limit, text: &str| Err(Phrase::new(key).number("limit", limit).quoting(text));
    match (budget, depth) {
        (Some(_), Some(_)) => Err(Phrase::new(Text::BAD_EFFORT)),
        (None, Some((depth, text))) => {
            match (1..=Effort::DEEPEST).find(|&it| f64::from(it) == depth) {
                Some(depth) => Ok(Effort::Depth(depth)),
                None => refuse(Text::BAD_DEPTH, Effort::DEEPEST.into(), &text),
            }
        }
        (Some((ms, text)), None) if !(0.0..=MOST_MS as f64).contains(&ms) => {
            refuse(Text::BAD_BUDGET, MOST_MS, &text)
        }
        (budget, None) => Ok(Effort::Time((budget.map_or(USUAL_MS, |it| it.0) * 1000.0) as u32)),
    }
}

impl Model {
    pub(in crate::app) fn take_call(&mut self, call: Call) {
        if !self.config.coach {
            self.effects.push(Effect::EndCall(call.id, Err(CallError::LeftOut)));
        } else if self.game().position().is_over() {
            self.effects.push(Effect::EndCall(call.id, Ok(Outlooks::default())));
        } else {
            self.assist.calls.push(call);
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
        if answer.is_ok() {
            self.mark_hinted(world);
        }
        self.effects.push(Effect::EndCall(id, answer.map_err(CallError::Failed)));
    }

    pub(super) fn fail_calls(&mut self, cause: CallError) {
        while let Some(call) = self.assist.calls.pop() {
            self.effects.push(Effect::EndCall(call.id, Err(cause.clone())));
        }
    }
}
