//! The loop: a message goes to the model, and then the views and the host page hear of it.

use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;

use wasm_bindgen::JsValue;
use web_sys::{CustomEvent, CustomEventInit, Element, EventTarget, ShadowRoot};

use super::host::Host;
use super::nodes::window;
use super::platform::Platform;
use super::play::parts::Parts;
use super::play::view::{self, View};
use super::split::{LateCode, LateView};
use super::world::{Backend, Browser};
use super::{OrReport, public_values};
use crate::app::{Effect, Event, Message, Model};

/// A model at work in a page.
pub struct Runtime {
    pub host: Host,
    pub element: Element,
    pub parts: Parts,
    pub world: Browser,
    model: Rc<RefCell<Model>>,
    view: RefCell<View>,
    late_view: RefCell<Option<Rc<dyn LateView>>>,
    /// Events wait here while one is being fired, so that they come in order even when a
    /// listener plays a move.
    outbox: RefCell<Vec<(Event, JsValue)>>,
    firing: Cell<bool>,
}

impl Runtime {
    pub fn new(model: Rc<RefCell<Model>>, root: &ShadowRoot, host: Host, backend: Backend) -> Self {
        let parts = Parts::find(root);
        parts.clear();
        Self {
            element: root.host(),
            view: RefCell::new(View::new(&parts, &host)),
            world: Browser { backend, late_updates: Cell::new(None), rare_code: Cell::new(None) },
            host,
            parts,
            model,
            late_view: RefCell::default(),
            outbox: RefCell::default(),
            firing: Cell::new(false),
        }
    }

    pub fn model(&self) -> Ref<'_, Model> {
        self.model.borrow()
    }

    /// Returns whether a move, an undo or a redo was made.
    pub fn send(&self, message: Message) -> bool {
        let effects = self.model.borrow_mut().update(message, &self.world);
        // A removed element shows nothing, and its model has let go of the store.
        let is_shown = !self.host.signal().aborted();
        let has_new_card = is_shown && self.view.borrow_mut().draw(self, &effects);
        self.queue_events(&effects);

        // From here on other people's code may run and call back in, so nothing is borrowed.
        if has_new_card {
            view::draw_card(self);
        }
        let turns_page = effects.iter().any(|effect| matches!(effect, Effect::TurnPage));
        let takes_focus = turns_page && (self.parts.has_focus() || self.model().config.page_keys);
        if turns_page {
            let depth = self.model().dialog.depth();
            self.parts.show_dialog(depth);
        }
        let late_view = self.late_view.borrow().clone();
        if let Some(late_view) = late_view {
            late_view.draw(self, &effects);
        }
        if takes_focus {
            let is_open = self.model().dialog.is_open();
            self.parts.focus_page(is_open);
        }
        for effect in &effects {
            match effect {
                Effect::LoadLateCode => self.host.load_late_code(),
                Effect::FailCall(id, cause) => self.host.fail_call(*id, cause.as_deref()),
                _ => {}
            }
        }
        self.fire_events();
        effects.iter().any(|effect| matches!(effect, Effect::Stepped))
    }

    pub fn reword(&self) {
        self.view.replace(View::new(&self.parts, &self.host));
        self.send(Message::Redraw);
    }

    /// `pressed` is the event's time stamp.
    pub fn note_key(&self, pressed: f64) {
        let now = window(&self.element).performance().or_report().now();
        let side = self.model().game().variant().size.side();
        self.view.borrow_mut().tempo.note_key(pressed, now, side);
    }

    /// Fetches the late code before it is needed.
    pub fn expect_player(&self) {
        if self.late_view.borrow().is_none() {
            self.host.load_late_code();
        }
    }

    pub fn use_late_code(self: &Rc<Self>, code: &'static LateCode, platform: Platform) {
        // Several calls may have been waiting for the one download.
        if self.world.late_updates.replace(Some(&code.updates)).is_some() {
            return;
        }
        self.late_view.replace(Some((code.attach_view)(self, platform)));
        self.send(Message::Redraw);
    }

    pub fn drop_late_view(&self) {
        self.late_view.take();
    }

    fn queue_events(&self, effects: &[Effect]) {
        let mut snapshot = None;
        for effect in effects {
            let Effect::Emit(event) = *effect else { continue };
            let detail = match event {
                Event::Dialog(is_open) => is_open.into(),
                Event::Saved => self.element.clone().into(),
                _ => snapshot.get_or_insert_with(|| public_values::snapshot(&self.model())).clone(),
            };
            self.outbox.borrow_mut().push((event, detail));
        }
    }

    fn fire_events(&self) {
        if self.firing.replace(true) {
            return;
        }
        while !self.outbox.borrow().is_empty() {
            for (event, detail) in self.outbox.take() {
                match event {
                    Event::Saved => fire(&window(&self.element), event, &detail),
                    _ => fire(&self.element, event, &detail),
                }
            }
        }
        self.firing.set(false);
    }
}

fn fire(target: &EventTarget, event: Event, detail: &JsValue) {
    let init = CustomEventInit::new();
    init.set_bubbles(true);
    init.set_composed(true);
    init.set_detail(detail);
    let event = CustomEvent::new_with_event_init_dict(event.name(), &init).or_report();
    target.dispatch_event(&event).or_report();
}
