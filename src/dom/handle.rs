//! The program's entry point: the handle that a `<game-2048>` drives.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;
use web_sys::ShadowRoot;

use super::host::Host;
use super::listeners::Listener;
use super::platform::Platform;
use super::play::input;
use super::runtime::Runtime;
use super::values::{as_text, get, set};
use super::world::Backend;
use super::{OrReport, public_values, split};
use crate::app::assist::calls::{Call, Given};
use crate::app::attributes::Attributes;
use crate::app::options::{self, GameOptions};
use crate::app::phrase::{Phrase, Text};
use crate::app::{Command, Message, Model};

#[wasm_bindgen]
extern "C" {
    /// The trap that follows a panic brings the stack, but not the message.
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);
}

/// One element's game. Its model lasts while the element is out of the page.
#[wasm_bindgen]
#[derive(Default)]
pub struct Handle {
    model: Rc<RefCell<Model>>,
    /// All that refers to the page is in here, so that a removed element can be collected.
    mounted: RefCell<Option<(Rc<Runtime>, Vec<Listener>)>>,
}

/// The element's life.
#[wasm_bindgen]
impl Handle {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        std::panic::set_hook(Box::new(|panic| log_error(&format!("{panic}"))));
        Self::default()
    }

    /// Runs the game in `root`, which holds `www/element/game.html`.
    pub fn mount(&self, root: &ShadowRoot, host: Host, backend: Backend) {
        let runtime = Rc::new(Runtime::new(self.model.clone(), root, host, backend));
        self.mounted.replace(Some((runtime.clone(), input::listen(&runtime))));
        runtime.send(Message::Added(self.attributes()));
    }

    /// Removes every listener, and ends every task.
    pub fn unmount(&self) {
        if let Some((runtime, _listeners)) = self.mounted.take() {
            runtime.send(Message::Removed);
            runtime.drop_late_view();
        }
    }

    #[wasm_bindgen(js_name = attributeChanged)]
    pub fn attribute_changed(&self) {
        self.send(Message::Attributes(self.attributes()));
    }

    /// A host's storage has begun or ceased to fail.
    pub fn redraw(&self) {
        self.send(Message::Redraw);
    }

    /// Draws everything afresh, in the language that has just arrived.
    pub fn reword(&self) {
        self.runtime().reword();
    }

    /// The second wasm file has been instantiated.
    #[wasm_bindgen(js_name = useLateCode)]
    pub fn use_late_code(&self, platform: Platform) {
        self.runtime().use_late_code(split::late_code(), platform);
    }

    #[wasm_bindgen(js_name = lateCodeFailed)]
    pub fn late_code_failed(&self, cause: String) {
        self.send(Message::LateCodeFailed(cause));
    }
}

/// The element's members, which `docs/embedding.md` describes.
#[wasm_bindgen]
impl Handle {
    pub fn state(&self) -> JsValue {
        public_values::snapshot(&self.model.borrow())
    }

    pub fn record(&self) -> String {
        self.model.borrow().game().record().to_string()
    }

    pub fn play(&self, direction: &JsValue) -> Result<bool, JsValue> {
        let name = as_text(direction, "direction");
        let direction = self.accept(options::direction(name.as_deref().unwrap_or("undefined")))?;
        Ok(self.send(Message::FromProgram(Command::Move(direction))))
    }

    pub fn undo(&self) -> bool {
        self.send(Message::FromProgram(Command::Undo))
    }

    pub fn redo(&self) -> bool {
        self.send(Message::FromProgram(Command::Redo))
    }

    #[wasm_bindgen(js_name = newGame)]
    pub fn new_game(&self, options: &JsValue) -> Result<(), JsValue> {
        self.accept(check_options(options))?;
        let mut faults = Vec::new();
        let checked =
            GameOptions::read(&|it| as_text(&get(options, it.name()), it.name()), &mut faults);
        self.accept(faults.pop().map_or(Ok(()), Err))?;
        self.send(Message::NewGame(checked));
        Ok(())
    }

    pub fn load(&self, record: &JsValue) -> Result<(), JsValue> {
        let game = self.accept(options::game(&record.as_string().unwrap_or_default()))?;
        self.send(Message::Load(game));
        Ok(())
    }

    pub fn games(&self) -> Array {
        self.send(Message::Refresh);
        let games = Array::new();
        for saved in self.model.borrow().earlier_games() {
            let entry = Object::new();
            set(&entry, "record", &saved.game.record().to_string().into());
            set(&entry, "score", &(saved.game.position().score() as f64).into());
            games.push(&entry);
        }
        games
    }

    /// The answer goes to `Host::end_call`, under `id`.
    pub fn hint(&self, id: u32, options: &JsValue) -> Result<(), JsValue> {
        self.accept(check_options(options))?;
        let given = |name| -> Given {
            let value = get(options, name);
            Some((value.as_f64().unwrap_or(f64::NAN), as_text(&value, name)?))
        };
        self.send(Message::HintCall(Call { id, budget: given("budgetMs"), depth: given("depth") }));
        Ok(())
    }

    pub fn pause(&self, paused: bool) {
        self.send(Message::Pause(paused));
    }
}

impl Handle {
    /// A listener may remove the element in the middle of a call, so this is no borrow.
    fn runtime(&self) -> Rc<Runtime> {
        self.mounted.borrow().as_ref().or_report().0.clone()
    }

    fn send(&self, message: Message) -> bool {
        self.runtime().send(message)
    }

    fn attributes(&self) -> Attributes {
        let host = &self.runtime().host;
        Attributes::read(&|name| as_text(&host.attribute(name), name))
    }

    /// Turns a fault in an argument into the error that its caller gets.
    fn accept<T>(&self, argument: Result<T, Phrase>) -> Result<T, JsValue> {
        argument.map_err(|fault| self.runtime().host.refuse(fault))
    }
}

/// Refuses options that are there, but are no object.
fn check_options(options: &JsValue) -> Result<(), Phrase> {
    if options.is_object() {
        return Ok(());
    }
    as_text(options, "options")
        .map_or(Ok(()), |it| Err(Phrase::new(Text::BAD_OPTIONS).quoting(&it)))
}
