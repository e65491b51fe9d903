//! The coach's close looks at single boards, which the analysis and the drills ask for one at a time.

use game_2048_coach::question::{Appraisal, Question, Terms};

use crate::app::task::{Asker, Task, Weights};
use crate::board::Board;

/// The oldest are dropped beyond this many, and asked for again if they are needed.
const MOST_KEPT: usize = 200;

/// A board, and how it is to be judged.
pub type Wanted = (Board, Terms);

#[derive(Default)]
pub struct Appraisals(Vec<(Wanted, Appraisal)>);

impl Appraisals {
    pub fn get(&self, wanted: &Wanted) -> Option<&Appraisal> {
        self.0.iter().rev().find(|(known, _)| known == wanted).map(|(_, appraisal)| appraisal)
    }

    /// Asks for the first of `wanted` that is not known.
    pub fn task(&self, wanted: &[Wanted]) -> Option<Task> {
        let (board, terms) = self.first_missing(wanted)?;
        let question = Question::Appraisal { terms, board };
        Some(Task::Ask { asker: Asker::Appraisal, question, weights: Weights::Required })
    }

    /// Takes the answer to the [`task`](Self::task) for the same `wanted`.
    pub fn add(&mut self, wanted: &[Wanted], appraisal: Appraisal) {
        self.0.extend(self.first_missing(wanted).map(|asked| (asked, appraisal)));
        if self.0.len() > MOST_KEPT {
            self.0.remove(0);
        }
    }

    fn first_missing(&self, wanted: &[Wanted]) -> Option<Wanted> {
        wanted.iter().find(|it| self.get(it).is_none()).copied()
    }
}
