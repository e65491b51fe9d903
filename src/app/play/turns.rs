//! A move, an undo or a redo.

use super::dealing::announce_gain;
use super::state::Play;
use crate::app::context::Context;
use crate::app::cue::Cue;
use crate::app::effect::{Effect, Event};
use crate::app::motion::{self, Entrance};
use crate::app::page::Page;
use crate::app::phrase::{Phrase, Text};
use crate::app::speech::{self, Reading};
use crate::board::{Board, Direction, Tile};
use crate::game::{Help, Turn};
use crate::library::{Kind, SavedGame};

impl Play {
    pub fn can_undo(&self) -> bool {
        self.config.features.undo
            && !self.is_competing()
            && self.game().position().turn() > self.game().first_turn()
    }

    pub fn can_redo(&self) -> bool {
        self.config.features.undo && self.game().next_move().is_some()
    }

    /// Plays a move that the coach has chosen in autoplay.
    pub fn play_coachs_move(&mut self, direction: Direction, cx: &mut Context) {
        self.on_board.game_mut().add_help(Help::Autoplay);
        self.play_move(direction, cx);
    }

    pub(super) fn play_move(&mut self, direction: Direction, cx: &mut Context) {
        let (before, time) = self.prepare_move(cx);
        let Some(turn) = self.on_board.game_mut().play_timed(direction, time) else {
            return self.refuse_move(direction, cx);
        };
        cx.emit(Event::Move);
        announce_gain(turn.gained, cx);
        let entrances = motion::forwards(before, direction, self.game().position().board());
        let outcomes = self.note_move(turn, &before, cx);
        self.give_cues(&entrances, &outcomes, cx);
        self.finish_move(turn, &before, entrances, cx);
    }

    pub(super) fn refuse_move(&mut self, direction: Direction, cx: &mut Context) {
        cx.effects.push(Effect::Nudge(direction));
        self.say(vec![Phrase::new(Text::SAY_REFUSED)], cx);
    }

    /// Tells the game its goal. Returns the board before the move, and the time since the last one.
    pub(super) fn prepare_move(&mut self, cx: &Context) -> (Board, Option<u32>) {
        let goal = self.goal();
        self.on_board.game_mut().set_goal(goal);
        (*self.game().position().board(), self.stopwatch.milliseconds_since_step(cx.world.now()))
    }

    /// Times a move that has been played, and fires the events for what it led to. Returns their cues.
    pub(super) fn note_move(&mut self, turn: Turn, before: &Board, cx: &mut Context) -> Vec<Cue> {
        self.run_clock(cx);
        self.note_time_of_top_tile(before.top_tile());
        self.celebration.note_move(turn.wins, cx.world.now());
        let mut outcomes = Vec::new();
        if self.has_just_won() {
            cx.emit(Event::Win);
            outcomes.push(Cue::Win);
        }
        if self.is_over() {
            cx.emit(Event::Over);
            outcomes.push(Cue::Over);
        }
        outcomes
    }

    /// Saves and shows a move, and keeps the time of a win.
    pub(super) fn finish_move(
        &mut self,
        turn: Turn,
        before: &Board,
        entrances: Vec<Entrance>,
        cx: &mut Context,
    ) {
        self.finish_step(None, entrances, cx);
        if let Some(id) = self.on_board.id() {
            let goal = self.goal();
            if turn.wins {
                self.library.note_win(id, goal);
            }
            // The time taken to make the usual goal is kept too, for pages that share these saves.
            let usual = Some(self.game().usual_goal()).filter(|&usual| usual != goal);
            let top = self.game().position().board().top_tile();
            if let Some(usual) = usual.filter(|_| before.top_tile() < usual && usual == top) {
                self.library.note_win(id, usual);
            }
        }
        if self.race_result().is_some() {
            self.open_page(Page::Challenge, cx);
        }
    }

    pub(super) fn undo(&mut self, cx: &mut Context) {
        if !self.can_undo() {
            return;
        }
        if self.on_board.kind().is_attempt() && self.is_over() {
            // The result of a finished attempt is final, so play goes on in a copy.
            self.replace_with(self.new_saved_game(self.game().clone(), Kind::Practice, cx));
        }
        self.take_over(cx);
        self.run_clock(cx);
        // The game marks a win that is undone, so it has to know the goal.
        let goal = self.goal();
        self.on_board.game_mut().set_goal(goal);
        self.on_board.game_mut().undo();
        self.celebration.hide();
        self.finish_step(Some(Text::SAY_UNDONE), motion::backwards(self.game()), cx);
    }

    pub(super) fn redo(&mut self, cx: &mut Context) {
        if self.can_redo() {
            self.run_clock(cx);
            let entrances = motion::step(self.on_board.game_mut());
            self.finish_step(Some(Text::SAY_REDONE), entrances, cx);
        }
    }

    /// Saves the game and shows the step. A screen reader says `name` before the changed tiles.
    fn finish_step(&mut self, name: Option<Text>, entrances: Vec<Entrance>, cx: &mut Context) {
        self.previous_game = None;
        self.stopwatch.note_step(cx.world.now());
        self.save(cx);
        let arrivals = speech::arrivals(self.game().position().board(), &entrances);
        cx.effects.push(Effect::Stepped);
        self.say(name.map(Phrase::new).into_iter().chain(arrivals).collect(), cx);
        cx.effects.push(Effect::Animate(entrances));
        cx.emit(Event::Change);
    }

    pub(super) fn read_aloud(&mut self, reading: Reading, cx: &mut Context) {
        let position = self.game().position();
        let phrases = if reading == Reading::Score {
            let score = Phrase::new(Text::SAY_SCORE).number("score", position.score());
            vec![score.number("best", self.best())]
        } else {
            speech::lines(position.board(), reading)
        };
        self.say(phrases, cx);
    }

    /// Adds the time since the last step to the game's clock.
    fn run_clock(&mut self, cx: &Context) {
        let clock = self.on_board.saved_mut().and_then(|saved| saved.clock.as_mut());
        self.stopwatch.lap(clock, cx.world.now());
        if self.is_over() {
            self.stopwatch.stop();
        }
    }

    pub(super) fn stop_clock_if_idle(&mut self, cx: &Context) {
        if self.stopwatch.is_running() && self.stopwatch.is_idle(cx.world.now()) {
            self.run_clock(cx);
            self.stopwatch.go_idle();
        }
    }

    fn note_time_of_top_tile(&mut self, before: Option<Tile>) {
        if let Some(SavedGame { game, clock: Some(clock), .. }) = self.on_board.saved_mut()
            && game.position().board().top_tile() > before
        {
            clock.note_top_tile(game.position(), game.variant());
        }
    }
}
