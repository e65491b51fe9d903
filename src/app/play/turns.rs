//! A turn: a move, an undo or a redo.

use super::motion::{self, Entrance};
use super::speech;
use crate::app::menu::Page;
use crate::app::phrase::{Phrase, Text};
use crate::app::{Effect, Event, Model, World};
use crate::board::{Direction, Tile};
use crate::store::Kind;

impl Model {
    pub fn can_undo(&self) -> bool {
        self.config.undo
            && !self.is_competing()
            && self.game().position().turn() > self.game().first_turn()
    }

    pub fn can_redo(&self) -> bool {
        self.config.undo && self.game().next_move().is_some()
    }

    pub(in crate::app) fn play(&mut self, direction: Direction, world: &dyn World) {
        let before = *self.game().position().board();
        let was_won = self.is_won() || self.unwon == self.current.id;
        let replaces_moves = self.game().next_move().is_some();
        let Some(turn) = self.current.game.play(direction) else {
            self.effects.push(Effect::Nudge(direction));
            return self.effects.push(Effect::Say(vec![Phrase::new(Text::SAY_REFUSED)]));
        };
        if replaces_moves {
            self.store.note_undone(self.current.id);
        }
        if self.current.kind == Kind::Untried {
            self.current.kind = Kind::Practice;
        }
        self.run_clock(turn.wins, world);
        let wins =
            if self.config.goal == Tile::GOAL { turn.wins } else { !was_won && self.is_won() };
        self.note_turn(wins, world.now());
        self.emit(Event::Move);
        if turn.gained > 0 {
            self.effects.push(Effect::ShowGain(turn.gained));
        }
        if wins {
            self.emit(Event::Win);
        }
        if self.game().position().is_over() {
            self.emit(Event::Over);
        }
        let entrances = motion::forwards(before, direction, self.game().position().board());
        match world.late_updates() {
            Some(late) => (late.give_cues)(self, &entrances, world),
            // Somebody is playing, and will soon want the menu, a hint or sound.
            None => self.effects.push(Effect::LoadLateCode),
        }
        self.after_step(None, entrances, world);
        if self.rival().is_some() && self.game().position().is_over() {
            self.open_page(Page::Challenge);
        }
    }

    pub(in crate::app) fn undo(&mut self, world: &dyn World) {
        if self.can_undo() {
            if self.current.kind.is_attempt() && self.game().position().is_over() {
                // The result is sealed.
                self.show(self.identify(self.game().clone(), Kind::Untried, world));
            }
            self.take_over(world);
            self.run_clock(false, world);
            if self.is_won() {
                self.unwon = self.current.id;
            }
            self.current.game.undo();
            (self.celebrating, self.won_at) = (false, None);
            let entrances = world.late_updates().map(|late| (late.backwards)(self.game()));
            self.after_step(Some(Text::SAY_UNDONE), entrances.unwrap_or_default(), world);
        }
    }

    pub(in crate::app) fn redo(&mut self, world: &dyn World) {
        if self.can_redo() {
            self.run_clock(false, world);
            let entrances = motion::step(&mut self.current.game);
            self.after_step(Some(Text::SAY_REDONE), entrances, world);
        }
    }

    fn after_step(
        &mut self,
        first_said: Option<Text>,
        entrances: Vec<Entrance>,
        world: &dyn World,
    ) {
        self.way_back = None;
        self.save(world);
        let mut speech = speech::arrivals(self.game().position().board(), &entrances);
        if let Some(text) = first_said {
            speech.insert(0, Phrase::new(text));
        }
        self.effects.push(Effect::Stepped);
        self.effects.push(Effect::Say(speech));
        self.effects.push(Effect::Animate(entrances));
        self.emit(Event::Change);
    }
}
