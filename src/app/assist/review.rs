//! The review of a game: the coach judges its moves a batch at a time.

use crate::app::tasks::{Asker, Task, Weights};
use crate::board::{Board, Direction};
use crate::store::SavedGame;
use game_2048_coach::question::{Judged, Question};
use game_2048_coach::reason::{Reason, about_one, contrast};
use game_2048_coach::story::{self, Ending, Step};

/// Few enough that progress is smooth, and that a hint need not wait long behind them.
const BATCH: usize = 60;

pub struct Review {
    /// A copy of the game, as it was when the review began.
    pub saved: SavedGame,
    /// One for each move judged so far.
    pub steps: Vec<Step>,
    /// This build has no weights, and they would have helped.
    pub is_rough: bool,
    pub failure: Option<String>,
    /// The mistakes and the finds, in the order of play. Empty until every move is judged.
    pub highlights: Vec<Highlight>,
    /// The index of the highlight on show.
    pub shown: usize,
    /// For a game that is over.
    pub ending: Option<Ending>,
}

pub struct Highlight {
    /// Among the steps.
    pub index: usize,
    pub board: Board,
    pub reason: Reason,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// The coach's answer for the next batch.
    Judged(Vec<Judged>),
    Failed(String),
    Retry,
    Show(usize),
}

impl Review {
    pub fn new(saved: SavedGame) -> Self {
        let (steps, is_rough, failure, highlights, shown, ending) = Default::default();
        Self { saved, steps, is_rough, failure, highlights, shown, ending }
    }

    /// How many moves there are to judge.
    pub fn length(&self) -> usize {
        (self.saved.game.last_turn() - self.saved.game.first_turn()) as usize
    }

    pub fn is_done(&self) -> bool {
        self.steps.len() == self.length()
    }

    pub fn task(&self) -> Option<Task> {
        (self.failure.is_none() && !self.is_done()).then(|| {
            let end = self.board_before(self.steps.len() + BATCH);
            let question =
                Question::Review { rules: self.saved.game.rules(), moves: self.next_batch(), end };
            Task::Ask { asker: Asker::Review, question, weights: Weights::Required.on(&end) }
        })
    }

    pub fn update(&mut self, message: Message) {
        match message {
            Message::Judged(answer) => {
                for (judged, played) in answer.iter().zip(self.next_batch()) {
                    self.steps.push(Step::new(&played, judged));
                    self.is_rough |= judged.appraisal.is_rough;
                }
                if self.is_done() {
                    self.tell_story();
                }
            }
            Message::Failed(cause) => self.failure = Some(cause),
            Message::Retry => self.failure = None,
            Message::Show(index) => self.shown = index,
        }
    }

    /// The number of moves before a step.
    pub fn turn_before(&self, index: usize) -> u64 {
        self.saved.game.last_turn().min(self.saved.game.first_turn() + index as u64)
    }

    /// Past the last step, it is the board at the end.
    pub fn board_before(&self, index: usize) -> Board {
        self.saved.game.board_at(self.turn_before(index))
    }

    /// The game with its cursor just before the move on show.
    pub fn before_highlight(&self) -> Option<SavedGame> {
        let mut saved = self.saved.clone();
        saved.game.seek(self.turn_before(self.highlights.get(self.shown)?.index));
        Some(saved)
    }

    /// The index of the step that cost most, if it was a mistake.
    pub fn costliest(&self) -> Option<usize> {
        let verdict = |index: usize| self.steps[index].verdict;
        let mistakes =
            self.highlights.iter().map(|it| it.index).filter(|&it| verdict(it).is_mistake());
        mistakes.max_by(|&one, &other| verdict(one).loss().total_cmp(&verdict(other).loss()))
    }

    /// In percent.
    pub fn accuracy(&self) -> u64 {
        percent(story::accuracy(&self.steps, self.saved.game.variant().size))
    }

    /// The outlook through the game, in at most `count` percentages. Each is the lowest of its
    /// stretch, so that no dip is lost.
    pub fn curve(&self, count: usize) -> Vec<u64> {
        let stretches = self.steps.chunks(self.steps.len().div_ceil(count).max(1));
        stretches
            .filter_map(|stretch| stretch.iter().map(|it| percent(it.verdict.kept)).min())
            .collect()
    }

    fn next_batch(&self) -> Vec<(Board, Direction)> {
        let done = self.steps.len();
        self.saved.game.moves_between(self.turn_before(done), self.turn_before(done + BATCH))
    }

    fn tell_story(&mut self) {
        let game = &self.saved.game;
        self.ending = game.position().is_over().then(|| story::ending(&self.steps));
        let lost = if let Some(Ending::Lost(index)) = self.ending { Some(index) } else { None };
        for index in story::mistakes(&self.steps, lost).into_iter().chain(story::finds(&self.steps))
        {
            let (board, verdict) = (self.board_before(index), self.steps[index].verdict);
            let rival = verdict.runner_up.filter(|_| !verdict.is_mistake()).map(|(way, _)| way);
            let (rules, better) = (game.rules(), verdict.better);
            // Praise is about the move that was played, where that can be said.
            let praise = rival.and_then(|rival| about_one(&board, rules, [better, rival], better));
            let reason = praise.unwrap_or_else(|| {
                contrast(&board, rules, better, rival.unwrap_or(verdict.played))
            });
            let place = self.highlights.partition_point(|other| other.index < index);
            self.highlights.insert(place, Highlight { index, board, reason });
        }
        let first = lost.or(self.costliest());
        self.shown = self.highlights.iter().position(|it| Some(it.index) == first).unwrap_or(0);
    }
}

pub fn percent(share: f32) -> u64 {
    (share * 100.0 + 0.5) as u64
}
