//! The wasm file of the screens behind the menu, which loads on first use.

mod companion;
mod hint;
mod outside;
mod tree;
mod tutor;
mod views;

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Object;
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlElement, HtmlInputElement, KeyboardEvent};

use super::OrReport;
use super::animation::Pace;
use super::browser::Browser;
use super::host::{Host, entries, get, set};
use super::listeners::Listeners;
use super::nodes::{focus, set_text, target_within};
use super::tiles::Tiles;
use crate::app::screens::{Context, Effect, Message, Model, Screen, replay, review};
use crate::app::settings::Settings;
use crate::app::{World, config};
use crate::store::{Store, Vault};
use outside::{GameHandle, Platform};
use tree::{Drawn, HANDLER, Handler};

/// The player's, and then the answers of `Platform` and of the host.
const EVENTS: [&str; 10] = [
    "click",
    "input",
    "change",
    "tick",
    "read",
    "report",
    "download",
    "answer",
    "unanswered",
    "reword",
];

/// An open screen. Dropping it removes every listener.
#[wasm_bindgen]
pub struct ScreenHandle {
    _listeners: Listeners,
}

struct Program {
    container: HtmlElement,
    host: Host,
    game: GameHandle,
    platform: Platform,
    model: RefCell<Model>,
    view: RefCell<View>,
}

struct View {
    drawn: Drawn,
    handlers: Vec<Handler>,
    /// The replay's board, which is drawn and animated as the game's is.
    tiles: Option<Tiles>,
}

/// Shows the screen called `name` in `container`. It is about `record`, or the current game.
#[wasm_bindgen(js_name = mountScreen)]
pub fn mount_screen(
    container: HtmlElement,
    host: &Host,
    game: GameHandle,
    platform: Platform,
    name: &str,
    record: Option<String>,
) -> Result<ScreenHandle, JsValue> {
    let saved = game.saved();
    let vault = Vault::new(entries(get(&saved, "entries").unchecked_ref()));
    let record = record.unwrap_or_else(|| game.record());
    let context = Context {
        store: Store::new(vault, &get(&saved, "storageKey").as_string().or_report()),
        current_id: get(&saved, "game").as_f64().or_report() as u64,
        game: config::game(&record).map_err(|fault| host.refuse(fault))?,
        today: Browser.today(),
        now: Browser.now(),
        site: platform.site(),
        undo: get(&saved, "undo").is_truthy(),
        coach: get(&saved, "coach").is_truthy(),
        share: get(&saved, "share").is_truthy(),
    };
    set_text(&container, "");
    let view = View { drawn: Drawn::new(container.clone(), ""), handlers: Vec::new(), tiles: None };
    let (model, view) = (RefCell::new(Model::open(name, context)), RefCell::new(view));
    let program = Rc::new(Program { container, host: host.clone(), game, platform, model, view });
    // Only a review has anything to start.
    program.send(Message::Review(review::Message::Continue), None);

    let mut listeners = Listeners::new(host);
    for name in EVENTS {
        let listener = program.clone();
        listeners.add(&program.container, name, Box::new(move |event| listener.hear(&event)));
    }
    // The focus starts on the dialog's heading, outside the container.
    let dialog = program.container.closest("dialog").or_report().or_report();
    listeners.add(&dialog, "keydown", Box::new(move |event| program.hear(&event)));
    Ok(ScreenHandle { _listeners: listeners })
}

impl Program {
    fn hear(&self, event: &Event) {
        if event.type_() == "reword" {
            return self.draw();
        }
        if let Some(message) = self.message_for(event) {
            self.send(message, Some(event));
        }
    }

    fn send(&self, message: Message, cause: Option<&Event>) {
        let effect = self.model.borrow_mut().update(message);
        self.draw();
        self.hand_over_changes();
        if let Some(effect) = effect {
            self.carry_out(effect, cause);
        }
    }

    fn message_for(&self, event: &Event) -> Option<Message> {
        let detail = || outside::detail(event).as_string();
        let review = |message| Some(Message::Review(message));
        match event.type_().as_str() {
            "tick" => Some(Message::Tick),
            "download" => review(review::Message::Download(outside::percentage(event))),
            "answer" => review(review::Message::Answer(outside::answer(event))),
            "unanswered" => review(review::Message::Failed),
            "read" => detail().map(Message::Import),
            "report" => Some(outside::report(&detail()?)),
            "change" => Some(Message::Picked(picked_file(event)?.size() as u64)),
            "keydown" => self.replay_key(event.dyn_ref()?).map(Message::Replay),
            kind => self.ask_handler(event, kind),
        }
    }

    /// Leaves a key to the control that has a use for it.
    fn replay_key(&self, event: &KeyboardEvent) -> Option<replay::Message> {
        let message = replay::Message::of_key(&event.key())?;
        let users = if message == replay::Message::PlayOrPause { "input,button" } else { "input" };
        let is_free = matches!(self.model.borrow().screen, Screen::Replay(_))
            && !(event.alt_key() || event.ctrl_key() || event.meta_key())
            && target_within(event, users).is_none();
        is_free.then(|| event.prevent_default()).and(Some(message))
    }

    fn ask_handler(&self, event: &Event, kind: &str) -> Option<Message> {
        let target = target_within(event, &format!("[{HANDLER}]"))?;
        let number: usize = target.get_attribute(HANDLER)?.parse().ok()?;
        match (self.view.borrow().handlers.get(number)?, kind) {
            (Handler::Click(message), "click") => Some(message.clone()),
            (Handler::Input(read), "input") => {
                read(target.unchecked_ref::<HtmlInputElement>().value())
            }
            _ => None,
        }
    }

    fn draw(&self) {
        let has_focus = || self.container.matches(":focus-within").or_report();
        let had_focus = has_focus();
        {
            let (mut model, view) = (self.model.borrow_mut(), &mut *self.view.borrow_mut());
            view.handlers.clear();
            view.drawn.patch_children(views::screen(&model, &self.host), &mut view.handlers);
            if let Screen::Replay(replay) = &mut model.screen {
                let tiles = view.tiles.get_or_insert_with(|| {
                    let board = super::nodes::find(&self.container, ".board");
                    Tiles::new(board, "piece", self.host.word("gap"))
                });
                let entrances = std::mem::take(&mut replay.entrances);
                let pace = Pace::allowed(&self.container, Settings(self.game.settings()).pace());
                tiles.draw(replay.game.position().board(), &entrances, pace);
            }
        }
        // The control that was used may have gone, as a deleted game's button does.
        if had_focus && !has_focus() {
            focus(&self.container);
        }
    }

    fn hand_over_changes(&self) {
        let (changes, mut any) = (Object::new(), false);
        self.model.borrow_mut().context.store.vault.flush(&mut |key, value| {
            set(&changes, key, &value.into());
            any = true;
            true
        });
        if any {
            self.game.amend(&changes);
        }
    }

    fn carry_out(&self, effect: Effect, cause: Option<&Event>) {
        let Self { game, platform, .. } = self;
        match effect {
            Effect::Open(page) => game.open(&page.name, page.record.as_deref()),
            Effect::Choose(variant) => game.choose(&outside::variant_options(variant)),
            Effect::Resume(id) => game.after_closing().resume(id as f64),
            Effect::Load(record) => game.after_closing().load(&record),
            Effect::PlayBoard(board) => {
                game.after_closing().new_game(&outside::board_options(&board))
            }
            Effect::PlayDaily(seed) => {
                game.after_closing().new_game(&outside::daily_options(&seed))
            }
            Effect::Autoplay(speed) => {
                game.after_closing();
                platform.autoplay(speed as usize);
            }
            Effect::Ask(question) => platform.consult(&question, true),
            Effect::Share(text) => platform.share(&text),
            Effect::Download { name, text } => platform.download(&name, &text),
            Effect::ReadFile => {
                cause.and_then(picked_file).iter().for_each(|file| platform.read(file))
            }
            Effect::Tick(milliseconds) => platform.tick(milliseconds),
        }
        // Otherwise picking the same file again would be no change.
        if let Some(picker) = cause.and_then(|cause| target_within(cause, "[type=file]")) {
            picker.unchecked_ref::<HtmlInputElement>().set_value("");
        }
    }
}

fn picked_file(event: &Event) -> Option<web_sys::File> {
    target_within(event, "[type=file]")?.unchecked_ref::<HtmlInputElement>().files()?.get(0)
}
