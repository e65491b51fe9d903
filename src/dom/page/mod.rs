//! The game's own wasm file: `mount`, and the handle that the element drives.

mod input;
mod original;
mod parts;
mod program;
mod state;
mod storage;
#[cfg(test)]
mod tests;
mod view;

use std::rc::Rc;

use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;
use web_sys::ShadowRoot;

use super::host::{Host, Shelf, as_text, get, set};
use super::listeners::Listeners;
use crate::app::config::{self, Setup};
use crate::app::phrase::Phrase;
use crate::app::{Command, Message, Page};
use crate::board::Direction;
use program::Program;

/// A running game. Dropping it removes every listener.
#[wasm_bindgen]
pub struct Handle {
    program: Rc<Program>,
    _listeners: Listeners,
}

/// Runs a game in `root`, which holds `www/game.html`, as its host's attributes ask.
///
/// `carried` is what [`Handle::carry`] gave when the element was last removed.
#[wasm_bindgen]
pub fn mount(root: &ShadowRoot, host: &Host, shelf: Shelf, carried: &JsValue) -> Handle {
    let attribute = |name: &str| as_text(&root.host().get_attribute(name).into(), name);
    let program = Rc::new(Program::new(root, host, shelf, &attribute, carried));
    Handle { _listeners: input::listen(&program), program }
}

fn read_setup(options: &JsValue, faults: &mut Vec<Phrase>) -> Setup {
    Setup::read(&|name| as_text(&get(options, name), name), faults)
}

#[wasm_bindgen]
impl Handle {
    /// Draws, and fires the first events. It is apart from `mount` so that their listeners
    /// can already reach the handle.
    pub fn begin(&self) {
        self.program.begin()
    }

    pub fn state(&self) -> JsValue {
        state::snapshot(&self.program.model())
    }

    pub fn record(&self) -> String {
        self.program.model().game().record().to_string()
    }

    pub fn play(&self, direction: &JsValue) -> Result<bool, JsValue> {
        let name = as_text(direction, "direction");
        let direction = self.accept(config::direction(name.as_deref().unwrap_or("undefined")))?;
        Ok(self.program.send(Message::Call(Command::Move(direction))))
    }

    pub fn undo(&self) -> bool {
        self.program.send(Message::Call(Command::Undo))
    }

    pub fn redo(&self) -> bool {
        self.program.send(Message::Call(Command::Redo))
    }

    #[wasm_bindgen(js_name = newGame)]
    pub fn new_game(&self, options: &JsValue) -> Result<bool, JsValue> {
        self.program.host.check_options(options)?;
        let mut faults = Vec::new();
        let setup = read_setup(options, &mut faults);
        self.accept(faults.pop().map_or(Ok(()), Err))?;
        Ok(self.program.send(Message::NewGame(setup)))
    }

    pub fn load(&self, record: &JsValue) -> Result<bool, JsValue> {
        let game = self.accept(config::game(&record.as_string().unwrap_or_default()))?;
        Ok(self.program.send(Message::Load(game)))
    }

    pub fn games(&self) -> Array {
        self.program.catch_up();
        let games = Array::new();
        for saved in self.program.model().earlier_games() {
            let entry = Object::new();
            set(&entry, "record", &saved.game.record().to_string().into());
            set(&entry, "score", &(saved.game.position().score() as f64).into());
            games.push(&entry);
        }
        games
    }

    pub fn pause(&self, paused: bool) {
        self.tell(Message::Pause(paused))
    }

    /// A host's storage refused a save after it was handed over.
    #[wasm_bindgen(js_name = saveFailed)]
    pub fn save_failed(&self) {
        self.tell(Message::SaveFailed);
    }

    /// Draws everything afresh, in the language that has just arrived.
    pub fn reword(&self) {
        self.program.redraw();
    }

    /// What a later `mount` needs to carry on: the game's id, and what storage has not taken.
    pub fn carry(&self) -> Object {
        storage::carry(&self.program.model())
    }

    // The rest is for the screens behind the menu, which live in a wasm file of their own.

    /// Everything saved, whether or not storage has taken it, and which part is this game's.
    pub fn saved(&self) -> Object {
        self.program.catch_up();
        storage::everything(&self.program.model())
    }

    /// Takes in changes to saved data: a text for each key, or null to remove it.
    pub fn amend(&self, changes: &Object) {
        self.tell(Message::Amend(super::host::properties(changes).collect()))
    }

    pub fn settings(&self) -> String {
        self.program.model().settings.0.clone()
    }

    #[wasm_bindgen(js_name = isPaused)]
    pub fn is_paused(&self) -> bool {
        self.program.model().paused
    }

    #[wasm_bindgen(js_name = hasCoach)]
    pub fn has_coach(&self) -> bool {
        self.program.model().config.coach
    }

    /// Does as the button with this `data-action` would.
    pub fn act(&self, action: &str) {
        if let Some(command) = Command::named(action) {
            self.tell(Message::Input(command));
        }
    }

    pub fn hinted(&self) {
        self.tell(Message::Hinted)
    }

    pub fn autoplay(&self, direction: &str, hurried: bool) {
        if let Some(direction) = Direction::from_name(direction) {
            self.tell(Message::Autoplay { direction, hurried });
        }
    }

    pub fn choose(&self, options: &JsValue) {
        self.tell(Message::Choose(read_setup(options, &mut Vec::new())));
    }

    pub fn resume(&self, id: f64) {
        self.tell(Message::Resume(id as u64))
    }

    pub fn open(&self, name: String, record: Option<String>) {
        self.tell(Message::Open(Page { name, record }))
    }

    pub fn close(&self) {
        self.tell(Message::Close);
    }

    #[wasm_bindgen(js_name = screenFailed)]
    pub fn screen_failed(&self) {
        self.tell(Message::ScreenFailed);
    }
}

impl Handle {
    fn tell(&self, message: Message) {
        self.program.send(message);
    }

    /// Turns a fault in an argument into the error that its caller gets.
    fn accept<T>(&self, argument: Result<T, Phrase>) -> Result<T, JsValue> {
        argument.map_err(|fault| self.program.host.refuse(fault))
    }
}
