//! Has the coach judge a game's moves, a batch at a time.

use std::ops::Range;

use game_2048_coach::question::{Appraisal, Judge, Judged, Question, Terms};
use game_2048_coach::story::{Step, Story};

use super::chart::{self, Column};
use crate::app::task::{Asker, Task, Weights};
use crate::board::{Board, Direction};
use crate::game::Game;

/// A small batch lets the chart fill smoothly, and lets a question about a line get its turn soon.
const SMALLEST_BATCH: usize = 50;
/// Each answer has the whole game summed up again, so a very long game gets larger batches.
const MOST_BATCHES: usize = 300;

pub struct Judging {
    pub terms: Terms,
    /// One for each move of the game, which is `None` until that has been judged.
    pub steps: Vec<Option<Step>>,
    pub story: Story,
    pub chart: Vec<Column>,
    /// The coach had to judge without its weights, which the one-file build lacks.
    pub is_rough: bool,
    /// Whether the game has ended.
    pub is_over: bool,
    /// The indices of the moves that the coach is asked about. It changes only with an answer, or
    /// quick stepping would cancel every question.
    batch: Range<usize>,
}

impl Judging {
    pub fn new(game: &Game, terms: Terms) -> Self {
        let steps = vec![None; (game.last_turn() - game.first_turn()) as usize];
        let (story, chart) = (Story::default(), chart::columns(&steps));
        let is_over = game.position_at(game.last_turn()).is_over();
        let mut judging =
            Self { terms, steps, story, chart, is_over, is_rough: false, batch: 0..0 };
        judging.choose_batch(game);
        judging
    }

    /// The one that the terms name, unless the chances have turned out to be exact.
    pub fn judge(&self) -> Judge {
        self.steps
            .iter()
            .flatten()
            .next_back()
            .map_or(self.terms.judge, |step| step.judged.appraisal.judge)
    }

    pub fn is_done(&self) -> bool {
        self.batch.is_empty()
    }

    /// The judgement of the move that was played after this many turns.
    pub fn step_after(&self, turn: u64, game: &Game) -> Option<&Step> {
        self.steps.get(turn.checked_sub(game.first_turn())? as usize)?.as_ref()
    }

    pub fn task(&self, game: &Game) -> Option<Task> {
        (!self.is_done()).then(|| {
            let end = game.board_at(game.first_turn() + self.batch.end as u64);
            let question = Question::Judgement { terms: self.terms, moves: self.moves(game), end };
            Task::Ask { asker: Asker::Judgement, question, weights: Weights::Required }
        })
    }

    /// Takes the answer to the [`task`](Self::task).
    pub fn add(&mut self, answer: Vec<Judged>, game: &Game) {
        for ((index, played), judged) in self.batch.clone().zip(self.moves(game)).zip(answer) {
            self.is_rough |= judged.appraisal.is_rough;
            self.steps[index] = Some(Step::new(&played, judged));
        }
        self.sum_up(game);
        self.choose_batch(game);
    }

    /// Replaces a quick look at the move at the game's cursor with a close one.
    pub fn refine(&mut self, appraisal: Appraisal, game: &Game) {
        let index = (game.position().turn() - game.first_turn()) as usize;
        if let Some(Some(step)) = self.steps.get_mut(index) {
            let played = (*game.position().board(), step.verdict.played);
            *step = Step::new(&played, Judged { appraisal, ..step.judged });
            self.sum_up(game);
        }
    }

    fn sum_up(&mut self, game: &Game) {
        self.story = Story::new(&self.steps, game.variant().size, self.is_over);
        self.chart = chart::columns(&self.steps);
    }

    fn moves(&self, game: &Game) -> Vec<(Board, Direction)> {
        let turn = |index: usize| game.first_turn() + index as u64;
        game.moves_between(turn(self.batch.start), turn(self.batch.end))
    }

    /// The first batch has the move on show. Then they work back from the end until it is known how the
    /// game was lost. After that, a move on show goes before the rest, which still go from the end.
    fn choose_batch(&mut self, game: &Game) {
        let shown = (game.position().turn() - game.first_turn()) as usize;
        let on_show = matches!(self.steps.get(shown), Some(None)).then_some(shown);
        let is_first_batch = self.story.judged == 0;
        let seeks_ending = self.is_over && self.story.ending.is_none() && !is_first_batch;
        let latest = self.steps.iter().rposition(Option::is_none);
        let next = if seeks_ending { latest } else { on_show.or(latest) };
        let size = SMALLEST_BATCH.max(self.steps.len() / MOST_BATCHES);
        self.batch = next.map_or(0..0, |index| {
            let start = index - index % size;
            start..self.steps.len().min(start + size)
        });
    }
}
