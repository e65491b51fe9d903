//! The loop: a message goes to the model, and then storage, the view and the host page hear of it.

use std::cell::{Cell, Ref, RefCell};

use wasm_bindgen::JsValue;
use web_sys::{CustomEvent, CustomEventInit, Element, EventTarget, ShadowRoot};

use super::parts::Parts;
use super::storage::{self, Storage};
use super::view::View;
use super::{original, state};
use crate::app::config::{Config, Source};
use crate::app::{Command, Effect, Event, Message, Model, Start};
use crate::dom::OrReport;
use crate::dom::browser::Browser;
use crate::dom::host::{Host, Shelf};
use crate::dom::nodes::window;

pub struct Program {
    pub host: Host,
    pub element: Element,
    pub parts: Parts,
    pub storage: Storage,
    model: RefCell<Model>,
    view: RefCell<View>,
    first_effects: Cell<Vec<Effect>>,
    /// Events wait here while one is being fired, so that they come in order even when a
    /// listener plays a move.
    outbox: RefCell<Vec<(Event, JsValue)>>,
    firing: Cell<bool>,
}

impl Program {
    pub fn new(
        root: &ShadowRoot,
        host: &Host,
        shelf: Shelf,
        attribute: Source,
        carried: &JsValue,
    ) -> Self {
        let mut faults = Vec::new();
        let config = Config::read(attribute, &mut faults);
        let is_site = config.saving && config.page_keys && config.storage_key.is_empty();
        let original = if is_site { original::read(&shelf) } else { Default::default() };
        let (storage, mut vault) = Storage::open(config.saving.then_some(shelf));
        let carried_game = storage::unpack(carried, &mut vault);
        let start = Start { config, faults, vault, carried_game, original };
        let (model, effects) = Model::start(start, &Browser);
        let parts = Parts::find(root);
        parts.prepare(&model.config);
        Self {
            host: host.clone(),
            element: root.host(),
            view: RefCell::new(View::new(&parts, host)),
            parts,
            storage,
            model: RefCell::new(model),
            first_effects: Cell::new(effects),
            outbox: RefCell::default(),
            firing: Cell::new(false),
        }
    }

    pub fn model(&self) -> Ref<'_, Model> {
        self.model.borrow()
    }

    pub fn begin(&self) {
        self.carry_out(&self.first_effects.take())
    }

    pub fn redraw(&self) {
        self.view.replace(View::new(&self.parts, &self.host));
        self.carry_out(&[]);
    }

    /// Draws the next change without motion.
    pub fn hurry(&self) {
        self.view.borrow_mut().is_behind = true;
    }

    /// Returns whether the game changed.
    pub fn send(&self, message: Message) -> bool {
        // A move needs only its own game to be fresh, which is much cheaper to check.
        let is_step = match message {
            Message::Input(command) | Message::Call(command) => {
                !matches!(command, Command::NewGame | Command::GoBack)
            }
            Message::Hinted | Message::Autoplay { .. } => true,
            _ => false,
        };
        if is_step {
            self.keep_in_step();
        } else {
            self.catch_up();
        }
        self.apply(message)
    }

    /// Follows another tab if it has touched this game.
    pub fn keep_in_step(&self) {
        if !self.storage.is_in_step(&self.model()) {
            self.catch_up();
        }
    }

    /// Takes in all that others have saved.
    pub fn catch_up(&self) {
        let news = self.storage.news(&self.model());
        if let Some(stored) = news {
            self.apply(Message::Stored(stored));
        }
    }

    fn apply(&self, message: Message) -> bool {
        let effects = self.model.borrow_mut().update(message, &Browser);
        self.carry_out(&effects);
        effects.contains(&Effect::Emit(Event::Change))
    }

    fn carry_out(&self, effects: &[Effect]) {
        let wrote = self.storage.flush(&mut self.model.borrow_mut());
        self.view.borrow_mut().draw(&self.parts, &self.host, &self.model(), effects);
        let mut detail = None;
        for effect in effects {
            if let Effect::Emit(event) = effect {
                let state = detail.get_or_insert_with(|| state::snapshot(&self.model()));
                self.outbox.borrow_mut().push((*event, state.clone()));
            }
        }
        // From here on other people's code runs and may call back in, so nothing is borrowed.
        if effects.contains(&Effect::TurnPage) {
            let (pages, page_keys) = (self.model().pages.clone(), self.model().config.page_keys);
            self.parts.turn_page(&self.host, &pages, page_keys);
        }
        if effects.contains(&Effect::AskForHint) {
            self.host.show_hint();
        }
        if wrote {
            fire(&window(&self.element), storage::SAVED_EVENT, &self.element);
        }
        self.fire_events()
    }

    fn fire_events(&self) {
        if self.firing.replace(true) {
            return;
        }
        while !self.outbox.borrow().is_empty() {
            for (event, detail) in self.outbox.take() {
                fire(&self.element, event.name(), &detail);
            }
        }
        self.firing.set(false);
    }
}

fn fire(target: &EventTarget, name: &str, detail: &JsValue) {
    let init = CustomEventInit::new();
    init.set_bubbles(true);
    init.set_composed(true);
    init.set_detail(detail);
    target
        .dispatch_event(&CustomEvent::new_with_event_init_dict(name, &init).or_report())
        .or_report();
}
