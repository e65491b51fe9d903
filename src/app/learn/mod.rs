//! Lessons and puzzles. They have a board of their own, and leave the player's game alone.

pub mod accuracy;
pub mod course;
pub mod exercise;
pub mod moments;
pub mod progress;
mod update;

use super::Model;
use super::phrase::Phrase;
use super::play::speech::Reading;
use super::tasks::{Asker, Task, Weights};
use crate::board::Direction;
use crate::game::Rules;
use crate::store::{Kind, Shelf};
use exercise::Exercise;
use game_2048_coach::learn::bank::Row;
use game_2048_coach::question::{Question, Replies};

/// The turns of a first game during which the first lesson is offered.
const OFFER_TURNS: std::ops::Range<u64> = 3..15;

/// Which exercise a page opens with, and so which follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Lesson(u8),
    Daily,
    Run,
    /// The puzzle that the page's address names.
    Link,
    Moment,
}

/// The state of an exercise's page.
#[derive(Default)]
pub struct Learning {
    exercise: Option<Exercise>,
    pub fault: Option<Fault>,
    /// For a screen reader.
    pub spoken: Vec<Phrase>,
    /// Goes up whenever something is to be spoken, even if it is the same again.
    pub utterances: u32,
    /// When the last move was played, in milliseconds since 1970.
    moved_at: u64,
    bank: Vec<Row>,
    /// A copy of the bank that was kept may be the cause of the last fault.
    distrusts_bank: bool,
    /// What the player did before the solver had answered.
    early: Vec<Message>,
}

pub struct Fault {
    pub phrase: Phrase,
    /// Whether trying again may help.
    pub may_pass: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// The page has opened.
    Begin,
    BankCame(String),
    /// The bank did not come, for this cause.
    BankFailed(String),
    Solved(Replies),
    /// The solver did not load, for this cause.
    SolverFailed(String),
    Reload,
    Move(Direction),
    Read(Reading),
    ShowMove,
    TryAgain,
    /// Tries again after a wrong move, and goes on to the next after a solution.
    GoOn,
}

impl Learning {
    pub fn task(&self) -> Option<Task> {
        match &self.exercise {
            _ if self.fault.is_some() => None,
            None => Some(Task::LoadBank { afresh: self.distrusts_bank }),
            Some(exercise) => exercise.question().map(|puzzle| Task::Ask {
                asker: Asker::Puzzle,
                question: Question::Puzzle(puzzle),
                weights: Weights::Unused,
            }),
        }
    }

    /// The exercise, unless a fault has its place.
    pub fn shown(&self) -> Option<&Exercise> {
        self.exercise.as_ref().filter(|_| self.fault.is_none())
    }

    /// Whether the player has moved, and the board cannot follow yet.
    pub fn is_behind(&self) -> bool {
        !self.early.is_empty()
    }
}

impl Model {
    /// Whether this may be the start of the player's first game.
    pub(super) fn may_be_beginner(&self) -> bool {
        let position = self.game().position();
        self.config.learn
            && OFFER_TURNS.contains(&position.turn())
            && position.score() == self.best()
    }

    /// The offer saves nothing: it goes when the game goes on, or another game or a lesson is played.
    pub fn offers_first_lesson(&self) -> bool {
        self.may_be_beginner()
            && self.current.kind == Kind::Own
            && self.game().rules() == Rules::Classic
            && self.game().last_turn() < OFFER_TURNS.end
            && self.store.history().len() == 1
            && self.store.shelf(Shelf::Lesson).is_empty()
    }
}
