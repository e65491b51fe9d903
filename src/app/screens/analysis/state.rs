use game_2048_coach::question::{Appraisal, Chances, Judge, Terms};
use game_2048_coach::story::{Ending, Step};

use super::judging::Judging;
use super::line::Line;
use super::playback::Playback;
use crate::app::phrase::{Phrase, Text};
use crate::app::screens::appraisals::{Appraisals, Wanted};
use crate::app::screens::game_copy::GameCopy;
use crate::app::screens::spoken::Spoken;
use crate::board::Board;
use crate::game::Game;

pub struct Analysis {
    /// Its cursor is at the position on show, or where the line on show leaves it.
    pub copy: GameCopy,
    /// The line on show. Its cursor is past its first move, since the position before that is the game's.
    pub line: Option<Line>,
    pub playback: Playback,
    /// Without the coach it is a plain replay. The dialog lets the coach in as it marks the game as helped.
    pub has_coach: bool,
    pub judging: Judging,
    /// The close looks at boards that have been on show.
    pub(super) appraisals: Appraisals,
    /// The exact chances on the last endgame that was solved. They are `None` if that failed.
    pub(super) last_endgame: Option<(Board, Option<Chances>)>,
    /// The player has asked for exact chances, wherever they can be had.
    pub(super) wants_exact: bool,
    pub shows_figures: bool,
    /// The name of the line whose Delete button has been pressed once.
    pub line_to_delete: Option<String>,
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
            line_to_delete: None,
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

    /// Names the game's move that is about to be played, as the comment and the arrows have it.
    pub fn place_in_game(&self) -> Phrase {
        let game = &self.copy.game;
        match game.next_move() {
            Some(_) => Phrase::new(Text::MOVE_OF)
                .number("turn", game.position().turn() + 1)
                .number("turns", game.last_turn()),
            None => Phrase::new(Text::LAST_POSITION),
        }
    }

    /// In a line, this names the move that was tried last.
    pub fn place(&self) -> Phrase {
        let Some(Line { game, .. }) = &self.line else { return self.place_in_game() };
        Phrase::new(Text::LINE_PLACE)
            .number("turn", game.position().turn())
            .number("turns", game.last_turn())
    }

    /// The turn before the first mistake after the position on show.
    pub fn next_mistake(&self) -> Option<u64> {
        self.mistakes().filter(|&turn| turn > self.copy.game.position().turn()).min()
    }

    pub fn previous_mistake(&self) -> Option<u64> {
        self.mistakes().filter(|&turn| turn < self.copy.game.position().turn()).max()
    }

    /// The move that decided the game is among them, even if it was sound.
    fn mistakes(&self) -> impl Iterator<Item = u64> {
        let story = &self.judging.story;
        let indices = story.mistakes.iter().copied().chain(story.ending.map(Ending::index));
        indices.map(|index| self.turn_before(index))
    }

    /// How good each move on the board on show is, once the coach has said.
    pub fn appraisal(&self) -> Option<&Appraisal> {
        self.step().map(|step| &step.judged.appraisal).or_else(|| self.close_look(self.board()))
    }

    /// The judgement of the game's move on the board on show.
    pub fn step(&self) -> Option<&Step> {
        self.step_at_cursor().filter(|_| self.line.is_none())
    }

    fn step_at_cursor(&self) -> Option<&Step> {
        self.judging.step_after(self.copy.game.position().turn(), &self.copy.game)
    }

    /// A try is judged by the game's own appraisal where it can be, so that the two never disagree.
    pub(super) fn close_look(&self, board: &Board) -> Option<&Appraisal> {
        let in_game = self.step_at_cursor().filter(|_| board == self.copy.game.position().board());
        let in_game = in_game.map(|step| &step.judged.appraisal).filter(|it| !it.is_quick);
        in_game.or_else(|| self.appraisals.get(&self.wanted(*board)))
    }

    /// A line that gets further than the game did is judged at its own level.
    fn wanted(&self, board: Board) -> Wanted {
        let terms = self.judging.terms;
        (board, Terms { judge: terms.judge.max(Judge::for_board(&board, terms.rules)), ..terms })
    }

    /// The boards that need a close look: the one before a line's last move, and the one on show. A
    /// move of the game waits until all have been judged, or stepping would hold that up.
    pub(super) fn all_wanted(&self) -> Vec<Wanted> {
        let before = self.line.as_ref().and_then(Line::last_move).map(|(board, _)| board);
        let shows_move = self.line.is_none() && self.copy.game.next_move().is_some();
        let must_wait = shows_move && (!self.judging.is_done() || self.playback.is_playing());
        let is_needless = must_wait || self.shown().position().is_over();
        let boards = before.into_iter().chain((!is_needless).then(|| *self.board()));
        boards
            .filter(|board| self.close_look(board).is_none())
            .map(|board| self.wanted(board))
            .collect()
    }
}

/// One judge has the whole game, and it is the one for the level that the player reached.
fn usual_terms(game: &Game) -> Terms {
    Terms::for_board(&game.board_at(game.last_turn()), game.rules())
}
