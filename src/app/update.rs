use super::config::Setup;
use super::phrase::Phrase;
use super::{Command, Effect, Event, Message, Model, Page, World, motion, speech};
use crate::board::Direction;
use crate::game::Help;

impl Model {
    /// Changes to saved data are left in the store's vault, for the caller to flush.
    pub fn update(&mut self, message: Message, world: &dyn World) -> Vec<Effect> {
        match message {
            Message::Input(_) if !self.takes_input() => {}
            Message::Input(command) | Message::Call(command) => return self.obey(command, world),
            Message::Hinted if self.game().marks().had(Help::Hint) => {}
            Message::Hinted => {
                self.current.game.add_help(Help::Hint);
                self.save(world);
                return vec![Effect::Emit(Event::Change)];
            }
            Message::Autoplay { direction, hurried } => {
                self.current.game.add_help(Help::Autoplay);
                let mut effects = self.play(direction, world);
                effects.retain(|effect| !hurried || matches!(effect, Effect::Emit(_)));
                return effects;
            }
            Message::NewGame(setup) => return self.new_game(&setup, world),
            Message::Choose(setup) => return self.choose(&setup, world),
            Message::Load(game) => return self.switch_to(self.recognise(game, world), world),
            Message::Resume(id) => return self.resume(id, world),
            Message::Stored(stored) => {
                return self.follow(Box::new(|vault| vault.reload(stored)), world);
            }
            Message::Amend(changes) => {
                return self.follow(Box::new(|vault| vault.amend(changes)), world);
            }
            Message::Open(_) if self.paused => {}
            Message::Open(page) => {
                self.pages.push(page);
                return vec![Effect::TurnPage];
            }
            Message::Back => return Vec::from_iter(self.pages.pop().map(|_| Effect::TurnPage)),
            Message::Close => {
                self.pages.truncate(1);
                return self.update(Message::Back, world);
            }
            Message::ScreenFailed => {
                self.notify(Phrase::new("screen-failed"));
                return self.update(Message::Close, world);
            }
            Message::Pause(paused) => self.paused = paused,
            Message::SaveFailed if self.told_unsaved => {}
            Message::SaveFailed => {
                self.told_unsaved = true;
                let newer = self.store.is_newer();
                self.notify(Phrase::new(if newer { "unsaved-newer" } else { "unsaved" }));
            }
        }
        Vec::new()
    }

    fn obey(&mut self, command: Command, world: &dyn World) -> Vec<Effect> {
        match command {
            Command::KeepMoving(direction)
                if !self.game().position().board().can_slide(direction) =>
            {
                Vec::new()
            }
            Command::Move(direction) | Command::KeepMoving(direction) => {
                self.play(direction, world)
            }
            Command::Undo if self.can_undo() => {
                self.current.game.undo();
                self.celebrating = false;
                self.after_step(Some("say-undone"), motion::backwards(self.game()), world)
            }
            Command::Redo if self.can_redo() => {
                let entrances = motion::step(&mut self.current.game);
                self.after_step(Some("say-redone"), entrances, world)
            }
            Command::Undo | Command::Redo => Vec::new(),
            // With no move left to suggest, the coach can still say what went wrong.
            Command::Hint if self.game().position().is_over() => {
                self.update(Message::Open(Page::named("review")), world)
            }
            Command::Hint => vec![Effect::AskForHint],
            Command::Read(reading) => vec![Effect::Say(self.read(reading))],
            Command::NewGame => self.new_game(&Setup::default(), world),
            Command::GoBack => {
                let effects = self.resume(self.way_back.unwrap_or(0), world);
                self.way_back = None;
                self.claim();
                effects
            }
            Command::Dismiss => {
                self.celebrating = false;
                self.notices.clear();
                Vec::new()
            }
        }
    }

    fn play(&mut self, direction: Direction, world: &dyn World) -> Vec<Effect> {
        let before = *self.game().position().board();
        let Some(turn) = self.current.game.play(direction) else {
            return vec![Effect::Nudge(direction), Effect::Say(vec![Phrase::new("say-refused")])];
        };
        self.celebrating = turn.wins;
        let mut effects = vec![Effect::Emit(Event::Move)];
        if turn.gained > 0 {
            effects.push(Effect::ShowGain(turn.gained));
        }
        if turn.wins {
            effects.push(Effect::Emit(Event::Win));
        }
        if self.game().position().is_over() {
            effects.push(Effect::Emit(Event::Over));
        }
        let entrances = motion::forwards(before, direction, self.game().position().board());
        effects.append(&mut self.after_step(None, entrances, world));
        effects
    }

    fn after_step(
        &mut self,
        opening: Option<&'static str>,
        entrances: Vec<motion::Entrance>,
        world: &dyn World,
    ) -> Vec<Effect> {
        self.way_back = None;
        self.save(world);
        let mut speech = speech::arrivals(self.game().position().board(), &entrances);
        if let Some(key) = opening {
            speech.insert(0, Phrase::new(key));
        }
        vec![Effect::Say(speech), Effect::Animate(entrances), Effect::Emit(Event::Change)]
    }

    fn resume(&mut self, id: u64, world: &dyn World) -> Vec<Effect> {
        self.store.game(id).map(|saved| self.switch_to(saved, world)).unwrap_or_default()
    }

    pub(super) fn notify(&mut self, phrase: Phrase) {
        if !self.notices.contains(&phrase) {
            self.notices.push(phrase);
        }
    }
}
