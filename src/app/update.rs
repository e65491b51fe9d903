//! The one way in which the model changes.

use super::{Command, Effect, Event, Message, Model, World};

impl Model {
    /// Takes in what other tabs have saved, acts on `message`, and saves.
    pub fn update(&mut self, message: Message, world: &dyn World) -> Vec<Effect> {
        let is_removed = matches!(message, Message::Removed);
        self.catch_up(&message, world);
        self.drop_stale_advice();
        self.handle(message, world);
        if !is_removed {
            self.end_visit(world);
        }
        self.find_rival();
        self.drop_stale_advice();
        match world.late_updates() {
            Some(late) => (late.finish)(self, world),
            None if self.needs_late_code() => self.effects.push(Effect::LoadLateCode),
            None => {}
        }
        self.flush(world);
        if is_removed {
            self.release_memory();
        }
        std::mem::take(&mut self.effects)
    }

    fn handle(&mut self, message: Message, world: &dyn World) {
        match message {
            Message::Added(attributes) => {
                // A crash may have closed it without a word.
                self.emit(Event::Dialog(false));
                let is_back = self.current.id != 0;
                if is_back {
                    // It let go of the store, and saving may be about to be switched off.
                    self.open_storage(world);
                }
                let carries_on = !self.configure(attributes) && is_back;
                self.open_game(carries_on, world);
            }
            Message::Attributes(attributes) => {
                if self.configure(attributes) {
                    self.open_game(false, world);
                }
            }
            Message::Removed => {
                self.paused = false;
                self.close_dialog();
                self.dismiss_coach(None);
                self.assist.download = None;
            }

            Message::Input(_) | Message::Menu(_) if self.paused => {}
            Message::Input(_) if self.dialog.is_open() => {}
            _ if world.late_updates().is_some_and(|late| (late.takes)(self, &message, world)) => {}
            Message::Input(command) | Message::FromProgram(command) => self.obey(command, world),
            Message::NewGame(options) => self.new_game(&options, world),
            Message::Load(game) => self.load(game, world),
            Message::HintCall(call) => self.assist.calls.push(call),
            Message::Pause(paused) => (self.paused, self.clocked_at) = (paused, None),

            Message::Back => self.turn_back(),
            Message::Close => self.close_dialog(),
            // Only late code sends these two.
            Message::Menu(message) => {
                if let Some(late) = world.late_updates() {
                    (late.menu)(self, message, world);
                }
            }
            Message::Reply(reply) => {
                if let Some(late) = world.late_updates() {
                    (late.reply)(self, reply, world);
                }
            }

            Message::StorageChanged(_) | Message::Refresh | Message::Redraw => {}
            Message::LateCodeFailed(cause) => self.fail_late_code(cause),
        }
    }

    pub(super) fn obey(&mut self, command: Command, world: &dyn World) {
        (self.has_new_notice, self.put_off) = (false, None);
        match command {
            Command::KeepMoving(way) if !self.game().position().board().can_slide(way) => {}
            Command::Move(direction) | Command::KeepMoving(direction) => {
                self.take_over(world);
                self.play(direction, world);
            }
            Command::Undo => self.undo(world),
            Command::Redo => self.redo(world),
            Command::Hint => self.ask_for_hint(),
            Command::NewGame if self.config.new => self.start_over(world),
            Command::NewGame => {}
            Command::GoBack => self.go_back(world),
            Command::GoHome => self.go_home(world),
            Command::Practise => self.take_over(world),
            Command::KeepGoing => (self.celebrating, self.won_at) = (false, None),
            Command::Dismiss => (self.notices, self.failed) = (Vec::new(), None),
            Command::Retry => self.retry(world),
            Command::Read(reading) => self.effects.push(Effect::Say(self.read(reading))),
            Command::Open(page) => self.open_page(page),
        }
    }

    /// Each event fires once for an update, in the place of its last cause.
    pub(super) fn emit(&mut self, event: Event) {
        self.effects.retain(|effect| !matches!(effect, Effect::Emit(other) if *other == event));
        self.effects.push(Effect::Emit(event));
    }
}
