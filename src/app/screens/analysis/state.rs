use game_2048_coach::engine::check_solvable;
use game_2048_coach::question::{Appraisal, Chances, Effort, Judge, Question, Terms};
use game_2048_coach::story::Step;

use super::judging::Judging;
use super::line::Line;
use super::playback::Playback;
use crate::app::screens::appraisals::{Appraisals, Wanted};
use crate::app::screens::game_copy::GameCopy;
use crate::app::screens::spoken::Spoken;
use crate::app::task::{Asker, Task, Weights};
use crate::board::Board;
use crate::game::Game;

/// The area of 3×3, which is the largest board that can be solved whole.
const LARGEST_SOLVED_WHOLE: usize = 9;

/// The exact chances on the board on show, for play that holds its large tiles in place.
pub enum Endgame {
    Solving,
    Solved(Chances),
    /// The solver ran out of memory.
    TooLarge,
}

pub struct Analysis {
    /// Its cursor is at the position on show, or where the line on show leaves it.
    pub copy: GameCopy,
    /// The line on show. Its cursor is past its first move, since the position before that is the game's.
    pub line: Option<Line>,
    pub playback: Playback,
    /// Without the coach it is a plain replay. The dialog lets the coach in as it marks the game as helped.
    pub has_coach: bool,
    pub judging: Judging,
    /// For the boards on which no move of the game was played: its last one, and those of lines.
    pub(super) appraisals: Appraisals,
    /// The exact chances on the last endgame that was solved. They are `None` if that failed.
    pub(super) last_endgame: Option<(Board, Option<Chances>)>,
    /// The player has asked for exact chances, wherever they can be had.
    pub(super) wants_exact: bool,
    pub shows_figures: bool,
    /// Why the coach could not load.
    pub failure: Option<String>,
    pub spoken: Spoken,
    /// The player has not done anything yet, so the screen may turn to the move that decided the game.
    pub(super) awaits_ending: bool,
}

impl Analysis {
    /// Opens a game at its start, to be watched.
    pub fn from_start(copy: GameCopy) -> Self {
        Self::new(usual_terms(&copy.game), copy, 0)
    }

    /// Opens a game at its end. If it is over, it turns to where it was lost as soon as that is known.
    pub fn from_end(copy: GameCopy) -> Self {
        Self::from_end_on(usual_terms(&copy.game), copy)
    }

    /// The same, on other terms than the usual ones.
    pub fn from_end_on(terms: Terms, copy: GameCopy) -> Self {
        Self { awaits_ending: true, ..Self::new(terms, copy, u64::MAX) }
    }

    fn new(terms: Terms, mut copy: GameCopy, turn: u64) -> Self {
        let game = &mut copy.game;
        game.seek(turn);
        let judging = Judging::new(game, terms);
        Self {
            line: None,
            has_coach: false,
            playback: Playback::new(game),
            appraisals: Appraisals::default(),
            last_endgame: None,
            wants_exact: false,
            // Somebody who brings a single position has come for its figures.
            shows_figures: terms.judge == Judge::Strongest || judging.steps.is_empty(),
            failure: None,
            spoken: Spoken::default(),
            awaits_ending: false,
            judging,
            copy,
        }
    }

    /// The line, or else the game. Its cursor is at the position on show.
    pub fn shown(&self) -> &Game {
        self.line.as_ref().map_or(&self.copy.game, |line| &line.game)
    }

    pub fn board(&self) -> &Board {
        self.shown().position().board()
    }

    /// Whether the board on show is no point of a game that was really played.
    pub fn is_mere_position(&self) -> bool {
        self.line.is_some() || self.copy.id.is_none() && self.judging.steps.is_empty()
    }

    /// The score on show. A line's carries on from the game's.
    pub fn score(&self) -> u64 {
        let gained = |line: &Line| line.game.position().score() - line.game.position_at(0).score();
        self.copy.game.position().score().saturating_add(self.line.as_ref().map_or(0, gained))
    }

    /// The number of turns before the game's move with this index.
    pub fn turn_before(&self, index: usize) -> u64 {
        self.copy.game.first_turn() + index as u64
    }

    /// The turn before the first mistake after the position on show.
    pub fn next_mistake(&self) -> Option<u64> {
        self.mistakes().find(|&turn| turn > self.copy.game.position().turn())
    }

    pub fn previous_mistake(&self) -> Option<u64> {
        self.mistakes().rfind(|&turn| turn < self.copy.game.position().turn())
    }

    fn mistakes(&self) -> impl DoubleEndedIterator<Item = u64> {
        self.judging.story.mistakes.iter().map(|&index| self.turn_before(index))
    }

    /// How good each move on the board on show is, once the coach has said.
    pub fn appraisal(&self) -> Option<&Appraisal> {
        match self.step() {
            Some(step) => Some(&step.judged.appraisal),
            None => self.appraisals.get(&self.wanted(*self.board())),
        }
    }

    /// The judgement of the game's move on the board on show.
    pub fn step(&self) -> Option<&Step> {
        let game = &self.copy.game;
        self.judging.step_after(game.position().turn(), game).filter(|_| self.line.is_none())
    }

    /// A line that gets further than the game did is judged at its own level.
    pub(super) fn wanted(&self, board: Board) -> Wanted {
        let terms = self.judging.terms;
        (board, Terms { judge: terms.judge.max(Judge::for_board(&board, terms.rules)), ..terms })
    }

    /// The boards that need a look of their own: the one before a line's last move, and the one on show.
    pub(super) fn all_wanted(&self) -> Vec<Wanted> {
        let before = self.line.as_ref().and_then(Line::last_move).map(|(board, _)| board);
        let has_step = self.line.is_none() && self.copy.game.next_move().is_some();
        let shown = (!has_step && !self.shown().position().is_over()).then(|| *self.board());
        before.into_iter().chain(shown).map(|board| self.wanted(board)).collect()
    }

    /// Whether asking for exact chances would give some for the board on show.
    pub fn can_solve(&self) -> bool {
        !self.wants_exact && self.appraisal().is_some_and(|it| self.is_solvable(it))
    }

    fn is_solvable(&self, appraisal: &Appraisal) -> bool {
        !appraisal.is_exact && check_solvable(self.board(), appraisal.target).is_ok()
    }

    /// Whether the board on show is waiting for the solver, which is working through all of 3×3.
    pub fn is_solving_whole(&self) -> bool {
        let is_waiting = self.appraisal().is_none() && !self.shown().position().is_over();
        self.judging.terms.solves_3x3 && is_waiting && self.failure.is_none()
    }

    pub(super) fn is_solved_whole(&self) -> bool {
        self.board().size().area() <= LARGEST_SOLVED_WHOLE
    }

    /// `None` unless the player has asked for exact chances, and the board on show is an endgame.
    pub fn endgame(&self) -> Option<Endgame> {
        match self.last_endgame.filter(|(board, _)| board == self.board()) {
            Some((_, chances)) => Some(chances.map_or(Endgame::TooLarge, Endgame::Solved)),
            None => self.endgame_task().map(|_| Endgame::Solving),
        }
    }

    pub fn tasks(&self) -> Vec<Task> {
        let mut tasks = Vec::from_iter(self.playback.task());
        if self.has_coach && self.failure.is_none() {
            tasks.extend(self.appraisals.task(&self.all_wanted()));
            tasks.extend(self.judging.task(&self.copy.game));
            tasks.extend(self.endgame_task());
        }
        tasks
    }

    fn endgame_task(&self) -> Option<Task> {
        let (rules, board) = (self.copy.game.rules(), *self.board());
        let is_new = self.last_endgame.is_none_or(|(solved, _)| solved != board);
        let is_wanted = self.wants_exact && is_new && !self.is_solved_whole();
        let target = self.appraisal().filter(|it| is_wanted && self.is_solvable(it))?.target;
        let effort = Effort::Depth(1);
        let question = Question::Chances { rules, board, effort, target, must_be_exact: true };
        Some(Task::Ask { asker: Asker::Endgame, question, weights: Weights::Wanted })
    }
}

/// One judge has the whole game, and it is the one for the level that the player reached.
fn usual_terms(game: &Game) -> Terms {
    Terms::for_board(&game.board_at(game.last_turn()), game.rules())
}
