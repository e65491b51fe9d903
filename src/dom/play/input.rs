//! Turns keys, pointers, clicks and storage events into messages.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{CustomEvent, Element, Event, EventTarget, KeyboardEvent, PointerEvent};

use crate::app::play::buttons::Button;
use crate::app::play::keys::KeyPress;
use crate::app::play::swipe::{Swipes, Touch};
use crate::app::{self, Command, Message, Model};
use crate::dom::listeners::{Listener, Phase};
use crate::dom::nodes::{flag, key_event, target_within, window};
use crate::dom::runtime::Runtime;
use crate::dom::values::get;

/// Where keys have a meaning of their own.
const FIELDS_AND_DIALOGS: &str = "input,textarea,select,dialog,[role=dialog],[role=textbox],\
    [contenteditable]:not([contenteditable=false])";

struct Input {
    runtime: Rc<Runtime>,
    swipes: RefCell<Swipes>,
}

type Handler = fn(&Input, &Event);

pub fn listen(runtime: &Rc<Runtime>) -> Vec<Listener> {
    let input = Rc::new(Input { runtime: runtime.clone(), swipes: RefCell::default() });
    let mut listeners = Vec::new();
    let mut on = |target: &EventTarget, event, handler: Handler| {
        let input = input.clone();
        let handler = move |event: &_| handler(&input, event);
        listeners.push(Listener::add(&runtime.host, target, event, Phase::Bubble, handler));
    };
    let (window, parts) = (window(&runtime.element), &runtime.parts);
    // The `keys` attribute decides which of these two acts.
    on(&window, "keydown", |input, event| input.key(event, true));
    on(&parts.frame, "keydown", |input, event| input.key(event, false));
    on(&parts.frame, "pointerdown", |input, _| input.runtime.expect_player());
    for event in ["pointerdown", "pointermove", "pointerup", "pointercancel"] {
        on(&parts.game, event, Input::pointer);
    }
    on(&parts.game, "touchmove", Input::hold_touch);
    on(&parts.frame, "click", Input::click);
    on(&parts.board, "blur", |input, _| flag(&input.runtime.parts.board, "data-quiet", false));
    for event in ["storage", "pageshow", app::Event::Saved.name()] {
        on(&window, event, Input::stored);
    }
    if let Some(viewport) = window.visual_viewport() {
        on(&viewport, "resize", |input, _| input.note_zoom());
    }
    input.note_zoom();
    listeners
}

pub fn meaning_of_key(event: &KeyboardEvent, model: &Model) -> Option<Command> {
    model.meaning_of_key(&KeyPress {
        key: &event.key(),
        code: &event.code(),
        control: event.ctrl_key() || event.meta_key(),
        alt: event.alt_key(),
        shift: event.shift_key(),
        repeat: event.repeat(),
    })
}

/// A key that the game takes is no shortcut for the page around.
fn take(event: &Event) {
    event.prevent_default();
    event.stop_propagation();
}

pub fn touch_of(event: &PointerEvent) -> Touch {
    let (x, y) = (event.client_x(), event.client_y());
    Touch { pointer: event.pointer_id(), time: event.time_stamp(), x, y }
}

impl Input {
    fn send(&self, message: Message) {
        self.runtime.send(message);
    }

    fn key(&self, event: &Event, is_on_page: bool) {
        if is_on_page != self.runtime.model().config.page_keys {
            return;
        }
        let parts = &self.runtime.parts;
        // `www/element/visibility.ts` says whether the game is out of sight.
        let Some(event) = key_event(event).filter(|_| !parts.frame.has_attribute("data-unseen"))
        else {
            return;
        };
        if event.key() == "Escape" && self.runtime.model().dialog.is_open() {
            take(event);
            return self.send(Message::Close);
        }
        let Some(command) = meaning_of_key(event, &self.runtime.model()) else { return };
        if event.default_prevented() || target_within(event, FIELDS_AND_DIALOGS).is_some() {
            return;
        }
        take(event);
        // Otherwise a stray Space would press the button that was last used.
        if parts.has_focus() && !parts.board.has_attribute("data-quiet") {
            parts.focus_board();
        }
        self.runtime.note_key(event.time_stamp());
        self.send(Message::Input(command))
    }

    fn pointer(&self, event: &Event) {
        let event: &PointerEvent = event.unchecked_ref();
        let touch @ Touch { pointer, .. } = touch_of(event);
        let mut swipes = self.swipes.borrow_mut();
        let direction = match event.type_().as_str() {
            "pointerdown" if self.scrolls_past(event) => {
                *swipes = Swipes::default();
                None
            }
            "pointerdown" if event.button() == 0 => {
                swipes.land(touch);
                // Keeps a drag that leaves the element, without taking a button's click.
                if target_within(event, "button,.message").is_none() {
                    let _ = self.runtime.parts.game.set_pointer_capture(pointer);
                }
                None
            }
            "pointermove" if event.buttons() != 0 => swipes.drag(touch),
            "pointerup" => swipes.lift(touch),
            _ => {
                swipes.cancel(pointer);
                None
            }
        };
        drop(swipes);
        let Some(direction) = direction else { return };
        self.runtime.parts.focus_board();
        self.send(Message::Input(Command::Move(direction)))
    }

    /// In somebody else's page, the game takes no touches until it is tapped.
    fn is_untapped(&self) -> bool {
        !self.runtime.model().config.page_keys
            && (!self.runtime.parts.has_focus() || self.is_in_idle_frame())
    }

    /// The page is in a frame that has no focus, and cannot see what scrolls around that.
    fn is_in_idle_frame(&self) -> bool {
        self.runtime.element.has_attribute("data-unfocused")
    }

    /// Whether this finger should scroll past the game, there being something to scroll.
    fn scrolls_past(&self, event: &PointerEvent) -> bool {
        // What is no element has no heights, which then count as 0.
        let mut around = event.composed_path().into_iter().map(Element::unchecked_from_js);
        event.pointer_type() != "mouse"
            && self.is_untapped()
            && (self.is_in_idle_frame()
                || around.any(|it| it.scroll_height() > it.client_height() + 1))
    }

    /// Keeps a swipe from the browser, which would pan, or fling unseen and swallow the next tap.
    fn hold_touch(&self, event: &Event) {
        let swipes = self.swipes.borrow();
        if event.cancelable() && (swipes.swiped() || swipes.is_undecided() && self.is_untapped()) {
            event.prevent_default();
        }
    }

    fn click(&self, event: &Event) {
        let parts = &self.runtime.parts;
        let by_pointer = event.unchecked_ref::<PointerEvent>().detail() > 0;
        let in_dialog = event.composed_path().includes(&parts.dialog, 0);
        if by_pointer && !in_dialog && self.swipes.borrow().swiped() {
            return;
        }
        let pressed = target_within(event, "[data-action]");
        let button = pressed.and_then(|it| Button::from_action(&it.get_attribute("data-action")?));
        // A message's buttons vanish when used, and would take the focus with them.
        // Those that are pressed again and again keep it, for a screen reader's sake.
        let repeats = matches!(button, Some(Button::Undo | Button::Redo | Button::Hint))
            || target_within(event, ".pad").is_some();
        if !in_dialog && !repeats && (by_pointer || target_within(event, ".message").is_some()) {
            parts.focus_board();
        }
        if let Some(button) = button {
            self.send(button.message());
        }
    }

    fn stored(&self, event: &Event) {
        let writer = event.unchecked_ref::<CustomEvent>().detail();
        if *writer.unchecked_ref::<Element>() != self.runtime.element {
            self.send(Message::StorageChanged(get(event, "key").as_string()));
        }
    }

    /// A board that fills a zoomed screen must let two fingers zoom out again.
    fn note_zoom(&self) {
        let zoomed = window(&self.runtime.element)
            .visual_viewport()
            .is_some_and(|viewport| viewport.scale() > 1.01);
        flag(&self.runtime.parts.frame, "data-zoomed", zoomed)
    }
}
