//! The first screen's messages, and what each one does.

use super::notices::Notice;
use super::state::Play;
use crate::app::attributes::{Attribute, Attributes};
use crate::app::config::Config;
use crate::app::context::{Context, Request};
use crate::app::effect::{Effect, Event};
use crate::app::input::command::Command;
use crate::app::options::GameOptions;
use crate::app::page::{Page, Subject};
use crate::app::settings::Switch;
use crate::app::task::{Task, Timer};
use crate::game::Game;

const CLOCK_TICK_MS: u32 = 500;

#[derive(Clone, Debug)]
pub enum Message {
    /// The element has been added to a page, for the first time or again.
    Added(Attributes),
    AttributesChanged(Attributes),
    Removed,

    /// From the player. It is ignored during a pause and behind the dialog.
    Input(Command),
    /// From one of the element's methods. It is always obeyed.
    FromProgram(Command),
    NewGame(GameOptions),
    Load(Game),
    Pause(bool),

    /// The page is on show again, and may have missed what other tabs did while it slept.
    Woken {
        /// It comes from the browser's back-forward cache, where it heard of nothing at all.
        was_cached: bool,
    },
    /// Only takes in what storage has to tell and draws again. The time or the language may have changed.
    Refresh,
}

impl Play {
    /// Call [`catch_up`](Self::catch_up) before this, and
    /// [`finish_update`](Self::finish_update) after it.
    pub fn update(&mut self, message: Message, cx: &mut Context) {
        let is_arrival = matches!(message, Message::Added(_) | Message::Woken { .. });
        if matches!(
            message,
            Message::Input(_) | Message::FromProgram(_) | Message::NewGame(_) | Message::Load(_)
        ) {
            self.note_activity(cx);
        }
        match message {
            Message::Added(attributes) => self.add_to_page(attributes, cx),
            Message::AttributesChanged(attributes) => {
                let old = self.configure(attributes);
                if self.config.features.saving && !old.features.saving {
                    self.read_storage(cx);
                }
                if self.config.asks_for_other_game_than(&old) {
                    self.ask_for_game(old, None, cx);
                }
            }
            Message::Removed => {
                self.is_in_page = false;
                self.is_paused = false;
                self.close_dialog(cx);
            }
            Message::Input(_) if !self.takes_input() => {}
            Message::Input(command) | Message::FromProgram(command) => self.obey(command, cx),
            Message::NewGame(options) => self.new_game(&options, cx),
            Message::Load(game) => self.load(game, cx),
            Message::Pause(is_paused) => {
                self.is_paused = is_paused;
                self.stopwatch.stop();
            }
            Message::Woken { was_cached: true } => self.read_storage(cx),
            Message::Woken { .. } if self.is_saving() => {
                self.library.read_games_in_progress(cx.world.storage());
            }
            Message::Woken { .. } | Message::Refresh => {}
        }
        if is_arrival {
            self.note_arrival(cx);
        }
        self.open_today_if_due(cx);
    }

    /// Does what is due after any message, and writes all changes to storage.
    pub fn finish_update(&mut self, cx: &mut Context) {
        // Another tab or an import may have brought a friend's answer.
        self.load_saved_race();
        self.stop_clock_if_idle(cx);
        self.flush(cx);
        self.offer_update();
        self.explain_empty_install();
        // This looks through every daily game, which is too much work for each move.
        if !cx.effects.iter().any(|effect| matches!(effect, Effect::Stepped)) {
            self.update_sign_of_today(cx);
        }
    }

    /// The timer that keeps the clock on the screen ticking.
    pub fn task(&self) -> Option<Task> {
        let is_ticking = self.stopwatch.is_running()
            && !self.is_dialog_open()
            && self.settings().is_on(Switch::Clock);
        is_ticking.then_some(Task::Wait { timer: Timer::Clock, milliseconds: CLOCK_TICK_MS })
    }

    fn add_to_page(&mut self, attributes: Attributes, cx: &mut Context) {
        self.is_in_page = true;
        // If the game crashed with the dialog open, the host has not heard that it closed.
        cx.emit(Event::Dialog(false));
        let old = self.configure(attributes);
        if !self.is_playable() {
            // The first reads are for the games in progress under this key.
            self.library.use_storage_key(&self.config.storage_key, self.config.is_site);
        }
        // An element that comes back first takes in what was saved while it was away.
        self.stored_library().receive(cx.world.storage());
        self.read_storage(cx);
        let carried = self.on_board.id().filter(|_| !self.config.asks_for_other_game_than(&old));
        self.ask_for_game(old, carried, cx);
    }

    /// Takes the attributes as they are now, and returns the configuration that they replace.
    fn configure(&mut self, attributes: Attributes) -> Config {
        let old = std::mem::replace(&mut self.config, Config::read(attributes));
        let errors = &self.config.errors;
        self.notices
            .remove(|it| matches!(it, Notice::BadAttribute(error) if !errors.contains(error)));
        for error in errors.iter().filter(|error| !old.errors.contains(error)) {
            self.notices.add(Notice::BadAttribute(error.clone()));
        }
        if !self.config.features.saving {
            self.stop_saving();
        }
        old
    }

    /// An update reloads the page. That would lose a game that is not being saved, and cost time in
    /// a contest.
    fn can_update(&self) -> bool {
        let is_saved = self.config.features.saving && self.saving.problem.is_none();
        self.config.attributes.has(Attribute::Update) && is_saved && !self.is_competing()
    }

    fn offer_update(&mut self) {
        let can_update = self.can_update();
        if !can_update {
            self.notices.remove(|notice| *notice == Notice::Update);
        } else if !self.has_offered_update {
            self.notices.add(Notice::Update);
        }
        self.has_offered_update = can_update;
    }

    /// An iPhone's Home Screen app has storage of its own, so it opens with none of Safari's games.
    fn explain_empty_install(&mut self) {
        if !self.has_explained_install && self.is_ready() {
            self.has_explained_install = true;
            if self.config.attributes.has(Attribute::HomeScreen)
                && self.library.history().next().is_none()
            {
                self.notices.add(Notice::EmptyInstall);
            }
        }
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        self.notices.mark_read();
        match command {
            Command::KeepMoving(way) if !self.game().position().board().can_slide(way) => {}
            // A held key must not pile up moves while a tile is on its way.
            Command::KeepMoving(_) if self.awaited_tile.is_some() => {}
            Command::Move(way) | Command::KeepMoving(way) if self.is_dealt_by_server() => {
                self.slide_and_wait(way, cx);
            }
            Command::Move(direction) | Command::KeepMoving(direction) => {
                // A press that the rules refuse must not leave a copy of the game in History.
                if self.game().position().allows(self.game().rules(), direction) {
                    self.take_over(cx);
                }
                self.play_move(direction, cx);
            }
            Command::Undo => self.undo(cx),
            Command::Redo => self.redo(cx),
            // With no move left to suggest, the coach can still say what went wrong.
            Command::Hint if self.is_over() => self.open_page(Page::Analysis(Subject::Current), cx),
            Command::Hint => cx.requests.push(Request::Hint),
            Command::NewGame if self.config.features.new_game => self.press_new_game(cx),
            Command::NewGame => {}
            Command::GoBack => self.go_back(cx),
            Command::GoHome => self.go_home(cx),
            Command::Practise => self.take_over(cx),
            Command::KeepGoing => self.celebration.hide(),
            Command::Dismiss => self.notices.remove(|_| true),
            Command::Retry => cx.requests.push(Request::Retry),
            Command::Update if self.can_update() => cx.emit(Event::Update),
            Command::Update => {}
            Command::Read(reading) => self.read_aloud(reading, cx),
            Command::Open(page) => self.open_page(page, cx),
        }
    }
}
