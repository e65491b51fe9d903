use game_2048_coach::question::{Judged, Terms};

use super::judging::Judging;
use super::line::{self, Line};
use super::message::Message;
use super::playback;
use super::state::Analysis;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::motion::{self, Entrance};
use crate::app::phrase::{Phrase, Text};
use crate::app::play::Play;
use crate::app::speech;
use crate::app::task::Task;
use crate::board::Direction;
use crate::game::{Move, NewTile};

impl Analysis {
    pub fn tasks(&self) -> Vec<Task> {
        let mut tasks = Vec::from_iter(self.playback.task());
        if self.has_coach && self.failure.is_none() {
            tasks.extend(self.appraisals.task(&self.all_wanted()));
            tasks.extend(self.judging.task(&self.copy.game));
            tasks.extend(self.endgame_task());
        }
        tasks
    }

    pub fn update(&mut self, message: Message, play: &mut Play, cx: &mut Context) {
        match message {
            Message::Judged(answer) => self.take_judgement(answer),
            Message::Appraised(appraisal) => self.appraisals.add(&self.all_wanted(), appraisal),
            Message::Solved(chances) => self.last_endgame = Some((*self.board(), chances)),
            Message::Retry => self.failure = None,
            Message::ShowFigures(is_on) => self.shows_figures = is_on,
            Message::SolveExactly => self.solve_exactly(),
            Message::Read(reading) => self.spoken.say(speech::lines(self.board(), reading)),

            Message::Playback(message) => self.play_back(message, cx),
            Message::Seek(turn) => self.seek(turn, cx),
            Message::NextMistake => {
                self.next_mistake().into_iter().for_each(|it| self.seek(it, cx))
            }
            Message::PreviousMistake => {
                self.previous_mistake().into_iter().for_each(|turn| self.seek(turn, cx));
            }
            Message::BackToGame => self.seek(self.copy.game.position().turn(), cx),

            Message::Try(direction) if self.has_coach => self.try_move(direction, play, cx),
            Message::Try(_) => {}
            Message::ChangeTile(tile) => self.change_tile(tile, play, cx),
            Message::OpenLine(name) => {
                let lines = line::of_game(&self.copy.game, &play.library);
                if let Some(line) = lines.iter().find(|it| it.name == name).and_then(|it| it.open())
                {
                    self.seek(line.from, cx);
                    self.line = Some(line);
                    self.spoken.say(vec![self.place()]);
                }
            }
            Message::DeleteLine(name) if self.line_to_delete.as_ref() == Some(&name) => {
                self.line.take_if(|line| line.name == name);
                play.library.delete_note(&name, cx.world.now());
            }
            Message::DeleteLine(name) => self.line_to_delete = Some(name),
        }
        let is_quick = self.step().is_some_and(|step| step.judged.appraisal.is_quick);
        if let Some(&appraisal) = self.close_look(self.board()).filter(|_| is_quick) {
            self.judging.refine(appraisal, &self.copy.game);
        }
    }

    fn take_judgement(&mut self, answer: Vec<Judged>) {
        self.judging.add(answer, &self.copy.game);
        if let Some(ending) = self.judging.story.ending.filter(|_| self.awaits_ending) {
            self.awaits_ending = false;
            self.copy.game.seek(self.turn_before(ending.index()));
        }
    }

    /// On 3×3 the exact chances replace the estimates, so the game is judged again.
    fn solve_exactly(&mut self) {
        self.wants_exact = true;
        if self.is_solved_whole() {
            let terms = Terms { solves_3x3: true, ..self.judging.terms };
            self.judging = Judging::new(&self.copy.game, terms);
        }
    }

    /// The player has taken over, so nothing may move the board by itself any more.
    fn hold_still(&mut self) {
        self.awaits_ending = false;
        self.line_to_delete = None;
        self.playback.pause();
    }

    fn play_back(&mut self, message: playback::Message, cx: &mut Context) {
        // A line is only stepped through, since its button in the middle leads back to the game.
        if self.line.is_some() && message == playback::Message::PlayOrPause {
            return;
        }
        self.awaits_ending = false;
        let game = self.line.as_mut().map_or(&mut self.copy.game, |line| &mut line.game);
        let entrances = self.playback.update(message, game, cx.world.now());
        if !self.playback.is_playing() {
            // Stepping back past a line's first move returns to the game.
            self.line.take_if(|line| line.game.position().turn() == 0);
            self.spoken
                .say([vec![self.place()], speech::arrivals(self.board(), &entrances)].concat());
        }
        cx.effects.push(Effect::AnimateInDialog(entrances));
    }

    fn seek(&mut self, turn: u64, cx: &mut Context) {
        self.hold_still();
        let is_one_step =
            self.line.take().is_none() && turn == self.copy.game.position().turn() + 1;
        if is_one_step {
            cx.effects.push(Effect::AnimateInDialog(motion::step(&mut self.copy.game)));
        }
        self.copy.game.seek(turn);
        self.spoken.say(vec![self.place()]);
    }

    fn try_move(&mut self, direction: Direction, play: &mut Play, cx: &mut Context) {
        self.hold_still();
        let (game, before) = (&self.copy.game, *self.shown().position());
        if !before.allows(game.rules(), direction) {
            cx.effects.push(Effect::NudgeInDialog(direction));
            return self.spoken.say(vec![Phrase::new(Text::SAY_REFUSED)]);
        }
        let known = self.line.take().or_else(|| self.line_that_starts_with(direction, play));
        let mut line = known.unwrap_or_else(|| Line::new(game, cx.world));
        if line.game.next_move() == Some(direction) {
            line.game.redo();
        } else {
            let next = line::with_fresh_tile(before.board(), game.rules(), direction, cx.world);
            line.play(line.game.position().turn(), next, game, &mut play.library, cx.world);
        }
        self.line = Some(line);
        let entrances = motion::forwards(*before.board(), direction, self.board());
        play.give_cues(&entrances, &[], cx);
        self.show_arrivals(entrances, cx);
    }

    /// The latest saved line that makes this move here, at its start. Trying a move again goes into that.
    fn line_that_starts_with(&self, direction: Direction, play: &Play) -> Option<Line> {
        let game = &self.copy.game;
        let saved = line::of_game(game, &play.library).into_iter().rfind(|line| {
            let first = line.record.moves().first().map(|first| first.direction);
            line.from == game.position().turn() && first == Some(direction)
        });
        let mut line = saved?.open()?;
        line.game.seek(0);
        Some(line)
    }

    fn change_tile(&mut self, tile: Option<NewTile>, play: &mut Play, cx: &mut Context) {
        self.hold_still();
        let (game, Some(line)) = (&self.copy.game, &mut self.line) else { return };
        let Some((board, old)) = line.last_move() else { return };
        let next = match tile {
            Some(_) => Move { given: tile, ..old },
            None => line::with_fresh_tile(&board, game.rules(), old.direction, cx.world),
        };
        let possible = line::possible_tiles(&board, game.rules(), old.direction);
        let Some(tile) = next.given.filter(|tile| possible.contains(tile)) else { return };
        if next != old {
            line.play(line.game.position().turn() - 1, next, game, &mut play.library, cx.world);
        }
        let mut entrances = vec![Entrance::Cut; board.cells().len()];
        entrances[tile.cell()] = Entrance::Grow;
        self.show_arrivals(entrances, cx);
    }

    fn show_arrivals(&mut self, entrances: Vec<Entrance>, cx: &mut Context) {
        self.spoken.say(speech::arrivals(self.board(), &entrances));
        cx.effects.push(Effect::AnimateInDialog(entrances));
    }
}
