//! The review of a game: the coach judges its moves a batch at a time.

use super::game_copy::GameCopy;
use crate::app::task::{Asker, Task, Weights};
use crate::board::{Board, Direction};
use game_2048_coach::question::{Judged, Question};
use game_2048_coach::reason::{Reason, about_one, contrast};
use game_2048_coach::story::{self, Ending, Step};

/// How many moves the coach judges at a time. A small batch keeps the progress bar smooth, and lets
/// a hint get its turn soon.
const BATCH: usize = 60;

pub struct Review {
    /// A copy of the game, as it was when the review began.
    pub copy: GameCopy,
    /// One for each move judged so far.
    pub steps: Vec<Step>,
    /// The coach had to judge without its weights, which the one-file build lacks.
    pub is_rough: bool,
    /// Why the coach could not load.
    pub failure: Option<String>,
    /// The mistakes and the finds, in the order of play. Empty until every move is judged.
    pub highlights: Vec<Highlight>,
    /// The index of the highlight on show.
    pub shown: usize,
    /// What ended the game, if it is over.
    pub ending: Option<Ending>,
}

/// A move that is worth a look: a mistake, or a good move that was hard to find.
pub struct Highlight {
    /// Its index among the steps.
    pub index: usize,
    pub board: Board,
    pub reason: Reason,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// The coach's answer for the next batch, or why it could not load.
    Judged(Result<Vec<Judged>, String>),
    Retry,
    /// Shows the highlight with this index.
    Show(usize),
}

impl Review {
    pub fn new(copy: GameCopy) -> Self {
        Self {
            copy,
            steps: Vec::new(),
            is_rough: false,
            failure: None,
            highlights: Vec::new(),
            shown: 0,
            ending: None,
        }
    }

    /// How many moves there are to judge.
    pub fn length(&self) -> usize {
        (self.copy.game.last_turn() - self.copy.game.first_turn()) as usize
    }

    pub fn is_done(&self) -> bool {
        self.steps.len() == self.length()
    }

    pub fn task(&self) -> Option<Task> {
        (self.failure.is_none() && !self.is_done()).then(|| {
            let end = self.board_before(self.steps.len() + BATCH);
            let question =
                Question::Review { rules: self.copy.game.rules(), moves: self.next_batch(), end };
            Task::Ask { asker: Asker::Review, question, weights: Weights::Required }
        })
    }

    pub fn update(&mut self, message: Message) {
        match message {
            Message::Judged(Ok(answer)) => {
                for (judged, played) in answer.iter().zip(self.next_batch()) {
                    self.steps.push(Step::new(&played, judged));
                    self.is_rough |= judged.appraisal.is_rough;
                }
                if self.is_done() {
                    self.pick_highlights();
                }
            }
            Message::Judged(Err(cause)) => self.failure = Some(cause),
            Message::Retry => self.failure = None,
            Message::Show(index) => self.shown = index,
        }
    }

    /// The number of moves before a step.
    pub fn turn_before(&self, index: usize) -> u64 {
        self.copy.game.last_turn().min(self.copy.game.first_turn() + index as u64)
    }

    /// The board on which a step was played. An index past the last step gives the final board.
    pub fn board_before(&self, index: usize) -> Board {
        self.copy.game.board_at(self.turn_before(index))
    }

    /// The game with its cursor just before the move on show.
    pub fn before_highlight(&self) -> Option<GameCopy> {
        let mut copy = self.copy.clone();
        copy.game.seek(self.turn_before(self.highlights.get(self.shown)?.index));
        Some(copy)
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
        percent(story::accuracy(&self.steps, self.copy.game.variant().size))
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
        self.copy.game.moves_between(self.turn_before(done), self.turn_before(done + BATCH))
    }

    fn pick_highlights(&mut self) {
        let game = &self.copy.game;
        self.ending = game.position().is_over().then(|| story::ending(&self.steps));
        let lost = if let Some(Ending::Lost(index)) = self.ending { Some(index) } else { None };
        for index in story::mistakes(&self.steps, lost).into_iter().chain(story::finds(&self.steps))
        {
            let (board, verdict) = (self.board_before(index), self.steps[index].verdict);
            let rival = verdict.runner_up.filter(|_| !verdict.is_mistake()).map(|(way, _)| way);
            let (rules, better) = (game.rules(), verdict.better);
            // For a good move, a reason that speaks of that move is better than a comparison.
            let praise = rival.and_then(|rival| about_one(&board, rules, [better, rival], better));
            let reason = praise.unwrap_or_else(|| {
                contrast(&board, rules, better, rival.unwrap_or(verdict.played))
            });
            self.highlights.push(Highlight { index, board, reason });
        }
        self.highlights.sort_by_cached_key(|highlight| highlight.index as u64);
        let first = lost.or(self.costliest());
        self.shown = self.highlights.iter().position(|it| Some(it.index) == first).unwrap_or(0);
    }
}

pub fn percent(share: f32) -> u64 {
    (share * 100.0).round() as u64
}
