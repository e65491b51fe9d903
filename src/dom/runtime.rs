//! The loop: a message goes to the model, the views draw the result, and the host page hears of it.

use std::cell::{Cell, Ref, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use wasm_bindgen::JsValue;
use web_sys::{CustomEvent, CustomEventInit, Element, EventTarget, ShadowRoot, console};

use super::browser::host::Host;
use super::browser::nodes::window;
use super::browser::report::OrReport;
use super::browser::world::{Backend, Browser};
use super::play::animation::Animations;
use super::play::frame::Frame;
use super::play::view::{self, View};
use super::public_values;
use crate::app::effect::{Effect, Event};
use crate::app::message::Message;
use crate::app::model::Model;
use crate::app::play::{self, Play};
use crate::loading::{Program, Update};

/// The views that come with the second wasm file.
pub trait ScreensView {
    /// Runs after every update.
    fn draw(&self, runtime: &Runtime, effects: &[Effect]);
}

/// One game at work in a page. It lasts from when the element is added until it is removed.
pub struct Runtime {
    pub host: Host,
    pub element: Element,
    pub frame: Frame,
    pub world: Browser,
    pub animations: Animations,
    program: Rc<RefCell<Program>>,
    view: RefCell<View>,
    screens_view: RefCell<Option<Rc<dyn ScreensView>>>,
    /// Events wait here while one is being fired, so that they stay in order even when the host's
    /// listener plays a move.
    outbox: RefCell<VecDeque<(Event, JsValue)>>,
    is_firing: Cell<bool>,
    /// What the element has been told so far.
    is_playable: Cell<bool>,
    is_ready: Cell<bool>,
}

impl Runtime {
    pub fn new(
        program: Rc<RefCell<Program>>,
        root: &ShadowRoot,
        host: Host,
        backend: Backend,
    ) -> Self {
        let frame = Frame::find(root);
        frame.clear();
        Self {
            element: root.host(),
            view: RefCell::new(View::new(&frame, &host)),
            world: Browser { backend },
            animations: Animations::new(host.clone(), &root.host()),
            host,
            frame,
            program,
            screens_view: RefCell::default(),
            outbox: RefCell::default(),
            is_firing: Cell::new(false),
            is_playable: Cell::new(false),
            is_ready: Cell::new(false),
        }
    }

    pub fn model(&self) -> Ref<'_, Model> {
        Ref::map(self.program.borrow(), |program| &program.model)
    }

    pub fn play(&self) -> Ref<'_, Play> {
        Ref::map(self.model(), |model| &model.play)
    }

    /// Updates the model and shows the result. Returns whether a move, an undo or a redo was made.
    pub fn send(&self, message: impl Into<Message>) -> bool {
        self.update(message.into())
    }

    /// It is apart from `send`, so that it is not compiled again for each type of message.
    fn update(&self, message: Message) -> bool {
        let effects = self.program.borrow_mut().update(message, &self.world);
        self.show(&effects);
        let has_stepped = effects.iter().any(|effect| matches!(effect, Effect::Stepped));
        // Somebody who is playing will soon want the menu, a hint or sound.
        if has_stepped || self.program.borrow().needs_screens() {
            self.load_screens();
        }
        has_stepped
    }

    /// Draws the model and carries out the effects. The views do those that concern them: the first
    /// screen's animates and speaks, and the screens' play sounds, share and download.
    fn show(&self, effects: &[Effect]) {
        let has_game = self.play().is_playable();
        let has_new_card = has_game && !self.is_removed() && self.draw_first_screen(effects);
        self.queue_events(effects);

        // From here on the focus moves and events fire. The host's listeners may then call the
        // element, so nothing may stay borrowed.
        if has_new_card {
            self.frame.rescue_focus();
            // The card is read only now, because a listener for the focus may have changed it again.
            let card = self.play().card();
            view::draw_card(&card, &self.frame, &self.host);
        }
        let page_changed = effects.iter().any(|effect| matches!(effect, Effect::PageChanged));
        let takes_focus = page_changed && (self.frame.has_focus() || self.play().config.page_keys);
        if page_changed {
            let is_open = self.play().is_dialog_open();
            self.frame.show_dialog(is_open);
        }
        let screens_view = self.screens_view.borrow().clone();
        if let Some(screens_view) = screens_view {
            screens_view.draw(self, effects);
        }
        if takes_focus {
            let is_open = self.play().is_dialog_open();
            self.frame.focus_after_page_change(is_open);
        }
        for effect in effects {
            match effect {
                Effect::RejectHint(id, error) => public_values::reject_hint(&self.host, *id, error),
                Effect::Warn(warning) => console::warn_1(&format!("game-2048: {warning}").into()),
                _ => {}
            }
        }
        self.report_progress();
        // A listener may call any of the element's members, and those work only once it is ready.
        if self.is_ready.get() {
            self.fire_events();
        }
    }

    fn report_progress(&self) {
        if self.play().is_playable() && !self.is_playable.replace(true) {
            self.host.note_playable();
        }
        if self.play().is_ready() && !self.is_ready.replace(true) {
            self.host.note_ready();
        }
    }

    /// Returns whether the card under the board has changed.
    fn draw_first_screen(&self, effects: &[Effect]) -> bool {
        let (mut view, play) = (self.view.borrow_mut(), self.play());
        view.draw_look(&play, &self.host, &self.world.backend);
        view.draw(&play, effects, &self.frame, &self.host, &self.animations)
    }

    fn is_removed(&self) -> bool {
        self.host.signal().aborted()
    }

    /// Draws everything afresh, in the language that has just arrived.
    pub fn redraw_texts(&self) {
        self.view.replace(View::new(&self.frame, &self.host));
        self.send(play::Message::Refresh);
    }

    /// Tells the view when a key was pressed, so that it can notice when the device falls behind.
    pub fn note_key(&self, time_stamp: f64) {
        let now = window(&self.element).performance().or_report().now();
        let cells = self.play().game().variant().size.area();
        self.view.borrow_mut().tempo.note_key(time_stamp, now, cells);
    }

    pub fn has_screens(&self) -> bool {
        self.screens_view.borrow().is_some()
    }

    /// Starts to fetch the second wasm file, unless it is here.
    pub fn load_screens(&self) {
        if !self.has_screens() && !self.is_removed() {
            self.host.load_screens();
        }
    }

    pub fn use_screens(&self, update: Update, view: Rc<dyn ScreensView>) {
        self.screens_view.replace(Some(view));
        let effects = self.program.borrow_mut().finish_loading(update, &self.world);
        self.show(&effects);
    }

    pub fn screens_failed(&self, cause: &str) {
        let effects = self.program.borrow_mut().fail_loading(cause, &self.world);
        self.show(&effects);
    }

    /// The screens' views hold an `Rc` of this runtime. Dropping them breaks that cycle.
    pub fn drop_screens_view(&self) {
        self.screens_view.take();
    }

    fn queue_events(&self, effects: &[Effect]) {
        let mut state = None;
        for effect in effects {
            let Effect::Emit(event) = *effect else { continue };
            let detail = match event {
                Event::Dialog(is_open) => is_open.into(),
                _ => state.get_or_insert_with(|| public_values::state(&self.play())).clone(),
            };
            self.outbox.borrow_mut().push_back((event, detail));
        }
    }

    fn fire_events(&self) {
        if self.is_firing.replace(true) {
            return;
        }
        let next = || self.outbox.borrow_mut().pop_front();
        while let Some((event, detail)) = next() {
            fire(&self.element, event, &detail);
        }
        self.is_firing.set(false);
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
