//! The program's entry point: the handle that a `<game-2048>` element drives.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use js_sys::JSON;
use wasm_bindgen::prelude::*;
use web_sys::{Event, ShadowRoot};

use super::browser::host::Host;
use super::browser::platform::Platform;
use super::browser::report::OrReport;
use super::browser::values::{normalize_seed, to_text};
use super::browser::world::Backend;
use super::play::input::Input;
use super::runtime::Runtime;
use super::{public_values, split};
use crate::app::assist::{self, Argument, HintCall};
use crate::app::attributes::Attributes;
use crate::app::input::command::Command;
use crate::app::message::Message;
use crate::app::options::{self, GameOptions, OptionTexts};
use crate::app::phrase::{Phrase, Text};
use crate::app::play;
use crate::loading::Program;

// The options of `newGame` and `hint`. A host's script can put anything into them, and even a
// getter that throws, so each value is checked after it has been read.
#[wasm_bindgen]
extern "C" {
    type Options;
    #[wasm_bindgen(method, getter, catch)]
    fn size(this: &Options) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, getter, catch)]
    fn rules(this: &Options) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, getter, catch)]
    fn seed(this: &Options) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, getter, catch)]
    fn board(this: &Options) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, getter, catch, js_name = budgetMs)]
    fn budget_ms(this: &Options) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, getter, catch)]
    fn depth(this: &Options) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, getter, catch)]
    fn target(this: &Options) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, getter, catch)]
    fn exact(this: &Options) -> Result<JsValue, JsValue>;
}

/// One element's game.
#[wasm_bindgen]
#[derive(Default)]
pub struct Handle {
    /// It lasts while the element is out of the page, so that the game carries on when it returns.
    program: Rc<RefCell<Program>>,
    /// All that refers to the page is in here, so that a removed element can be collected.
    mounted: RefCell<Option<Rc<Mounted>>>,
}

struct Mounted {
    runtime: Rc<Runtime>,
    /// It is attached once there is a game. Until then `early-input.ts` keeps the player's moves.
    input: OnceCell<Input>,
}

/// What `www/element/runner.ts` calls as the element comes, changes and goes.
#[wasm_bindgen]
impl Handle {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        console_error_panic_hook::set_once();
        Self::default()
    }

    /// Runs the game in `root`, which holds the markup of `game.html`.
    pub fn mount(&self, root: &ShadowRoot, host: Host, backend: Backend) {
        let runtime = Rc::new(Runtime::new(self.program.clone(), root, host, backend));
        self.mounted.replace(Some(Rc::new(Mounted { runtime, input: OnceCell::new() })));
        self.send(play::Message::Added(self.attributes()));
    }

    /// Removes every listener, and ends every task.
    pub fn unmount(&self) {
        if let Some(mounted) = self.mounted.take() {
            mounted.runtime.send(play::Message::Removed);
            mounted.runtime.drop_screens_view();
        }
    }

    /// Starts to take the player's input, and plays the events that came before there was a game.
    pub fn listen(&self, early_events: Vec<Event>) {
        let mounted = self.mounted();
        let input = mounted.input.get_or_init(|| Input::attach(&mounted.runtime));
        early_events.iter().for_each(|event| input.play_early(event));
    }

    #[wasm_bindgen(js_name = attributeChanged)]
    pub fn attribute_changed(&self) {
        self.send(play::Message::AttributesChanged(self.attributes()));
    }

    /// Storage has news, or its health has changed.
    pub fn refresh(&self) {
        self.send(play::Message::Refresh);
    }

    /// The page is on show again.
    pub fn wake(&self, was_cached: bool) {
        self.send(play::Message::Woken { was_cached });
    }

    /// Another language or edition has arrived.
    #[wasm_bindgen(js_name = redrawTexts)]
    pub fn redraw_texts(&self) {
        self.mounted().runtime.redraw_texts();
    }

    /// The second wasm file has been joined to this instance.
    #[wasm_bindgen(js_name = useScreens)]
    pub fn use_screens(&self, platform: Platform) {
        let runtime = &self.mounted().runtime;
        // Several requests may have been waiting for the one download.
        if !runtime.has_screens() {
            let screens = split::screens();
            runtime.use_screens(screens.update, (screens.attach_view)(runtime, platform));
        }
    }

    #[wasm_bindgen(js_name = screensFailed)]
    pub fn screens_failed(&self, cause: &str) {
        self.mounted().runtime.screens_failed(cause);
    }
}

/// The element's public members, which `docs/embedding.md` describes.
#[wasm_bindgen]
impl Handle {
    #[wasm_bindgen(unchecked_return_type = "import('../../www/element/types.ts').State")]
    pub fn state(&self) -> JsValue {
        public_values::state(&self.program.borrow().model.play)
    }

    pub fn record(&self) -> String {
        public_values::record(self.program.borrow().model.play.game().record())
    }

    pub fn play(&self, direction: &JsValue) -> Result<bool, JsValue> {
        let name = to_text(direction).unwrap_or_else(|| "undefined".to_owned());
        let direction = self.check(options::direction(&name))?;
        Ok(self.send(play::Message::FromProgram(Command::Move(direction))))
    }

    pub fn undo(&self) -> bool {
        self.send(play::Message::FromProgram(Command::Undo))
    }

    pub fn redo(&self) -> bool {
        self.send(play::Message::FromProgram(Command::Redo))
    }

    #[wasm_bindgen(js_name = newGame)]
    pub fn new_game(&self, options: &JsValue) -> Result<(), JsValue> {
        let options = self.check(as_options(options).and_then(game_options))?;
        self.send(play::Message::NewGame(options));
        Ok(())
    }

    pub fn load(&self, record: &JsValue) -> Result<(), JsValue> {
        let game = self.check(options::game(&record.as_string().unwrap_or_default()))?;
        self.send(play::Message::Load(game));
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "import('../../www/element/types.ts').EarlierGame[]")]
    pub fn games(&self) -> JsValue {
        public_values::earlier_games(&self.program.borrow().model.play)
    }

    /// The answer goes to `Host::resolve_hint` or `Host::reject_hint`, with this `id`.
    pub fn hint(&self, id: u32, options: &JsValue) -> Result<(), JsValue> {
        let options = self.check(as_options(options))?;
        let argument = |value: Result<JsValue, JsValue>| {
            let value = value.ok()?;
            Some(Argument { number: value.as_f64(), text: to_text(&value)? })
        };
        self.send(Message::HintCall(HintCall {
            id,
            budget_ms: argument(options.budget_ms()),
            depth: argument(options.depth()),
            target: argument(options.target()),
            exact: argument(options.exact()),
        }));
        Ok(())
    }

    /// Stops the work for a call of `hint()`, whose promise the element has already rejected.
    #[wasm_bindgen(js_name = cancelHint)]
    pub fn cancel_hint(&self, id: u32) {
        self.send(assist::Message::CallCancelled(id));
    }

    pub fn pause(&self, is_paused: bool) {
        self.send(play::Message::Pause(is_paused));
    }
}

impl Handle {
    /// This is a clone and not a borrow, because a listener may remove the element during a call.
    fn mounted(&self) -> Rc<Mounted> {
        self.mounted.borrow().clone().or_report()
    }

    fn send(&self, message: impl Into<Message>) -> bool {
        self.mounted().runtime.send(message)
    }

    fn attributes(&self) -> Attributes {
        let host = &self.mounted().runtime.host;
        Attributes::read(|name| {
            let text = host.attribute(name)?;
            Some(if name == "seed" { normalize_seed(&text) } else { text })
        })
    }

    /// Turns what is wrong with an argument into the error that its caller gets.
    fn check<T>(&self, argument: Result<T, Phrase>) -> Result<T, JsValue> {
        argument.map_err(|error| self.mounted().runtime.host.refuse(&error))
    }
}

/// Options must be an object, or absent. The getters throw on absent ones, which counts as not given.
fn as_options(options: &JsValue) -> Result<&Options, Phrase> {
    if options.is_object() || options.is_null_or_undefined() {
        Ok(options.unchecked_ref())
    } else {
        Err(Phrase::new(Text::BAD_OPTIONS).quoting(&to_text(options).unwrap_or_default()))
    }
}

fn game_options(options: &Options) -> Result<GameOptions, Phrase> {
    let text = |value: Result<JsValue, JsValue>| to_text(&value.ok()?);
    // A board may be an array of rows, as `state` gives it. The text reader understands its JSON.
    let as_json = |board: JsValue| match board.is_object() {
        true => JSON::stringify(&board).map_or(board, JsValue::from),
        false => board,
    };
    let (size, rules) = (text(options.size()), text(options.rules()));
    let seed = text(options.seed()).map(|seed| normalize_seed(&seed));
    let board = text(options.board().map(as_json));
    let texts = OptionTexts {
        size: size.as_deref(),
        rules: rules.as_deref(),
        seed: seed.as_deref(),
        board: board.as_deref(),
    };
    let mut errors = Vec::new();
    let options = GameOptions::read(texts, &mut errors);
    errors.pop().map_or(Ok(options), Err)
}
