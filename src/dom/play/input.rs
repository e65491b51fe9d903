//! Turns keys, pointers and clicks into messages.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, EventTarget, KeyboardEvent, PointerEvent};

use super::frame::{BACK_ACTION, CLOSE_ACTION, SHADE_ACTION};
use crate::app::input::buttons::Button;
use crate::app::input::command::Command;
use crate::app::input::keys::KeyPress;
use crate::app::input::swipe::{Gesture, Swipes, Touch};
use crate::app::message::Message;
use crate::app::play::{self, Play};
use crate::dom::browser::listeners::Listeners;
use crate::dom::browser::nodes::{flag, key_event, target_within, window};
use crate::dom::browser::report::OrReport;
use crate::dom::runtime::Runtime;

/// Keys that are pressed inside one of these are not for the game.
const FIELDS_AND_DIALOGS: &str = "input,textarea,select,dialog,[role=dialog],[role=textbox],\
    [contenteditable]:not([contenteditable=false])";
pub const POINTER_EVENTS: [&str; 4] = ["pointerdown", "pointermove", "pointerup", "pointercancel"];

/// The first screen's listeners. Dropping this removes them.
pub struct Input {
    handlers: Rc<Handlers>,
    _listeners: Listeners,
}

struct Handlers {
    runtime: Rc<Runtime>,
    swipes: RefCell<Swipes>,
}

impl Input {
    pub fn attach(runtime: &Rc<Runtime>) -> Self {
        let handlers = Rc::new(Handlers { runtime: runtime.clone(), swipes: RefCell::default() });
        let mut listeners = Listeners::new(&runtime.host);
        let mut on = |target: &EventTarget, name, handler: fn(&Handlers, &Event)| {
            let handlers = handlers.clone();
            listeners.on(target, name, move |event| handler(&handlers, event));
        };
        let (window, frame) = (window(&runtime.element), &runtime.frame);
        on(&window, "keydown", Handlers::key_on_page);
        on(&frame.outer, "keydown", Handlers::key_in_element);
        // A touch is a sign that the menu may be wanted soon.
        on(&frame.outer, "pointerdown", |it, _| it.runtime.load_screens());
        // The screens take a file that is dropped on the game.
        on(&frame.outer, "dragenter", |it, _| it.runtime.load_screens());
        for name in POINTER_EVENTS {
            on(&frame.game, name, Handlers::pointer);
        }
        on(&frame.game, "touchmove", Handlers::hold_touch);
        on(&frame.outer, "click", Handlers::click);
        on(&frame.board, "blur", |it, _| it.runtime.frame.allow_focus_ring());
        if let Some(viewport) = window.visual_viewport() {
            on(&viewport, "resize", |it, _| it.note_zoom());
        }
        handlers.note_zoom();
        Self { handlers, _listeners: listeners }
    }

    /// Plays an event that `www/element/early-input.ts` has kept. It has been dispatched already,
    /// and that file has checked that it was meant for the game.
    pub fn play_early(&self, event: &Event) {
        let handlers = &self.handlers;
        match key_event(event) {
            Some(key) => {
                let command = meaning_of_key(key, &handlers.runtime.play());
                command.into_iter().for_each(|command| handlers.obey(command));
            }
            None => handlers.track_swipe(event.unchecked_ref()),
        }
    }
}

fn meaning_of_key(event: &KeyboardEvent, play: &Play) -> Option<Command> {
    read_key(event, |press| press.meaning(play.config.features, play.settings()))
}

pub fn read_key<T>(event: &KeyboardEvent, read: impl FnOnce(&KeyPress) -> T) -> T {
    read(&KeyPress {
        key: &event.key(),
        code: &event.code(),
        control: event.ctrl_key() || event.meta_key(),
        alt: event.alt_key(),
        shift: event.shift_key(),
        repeat: event.repeat(),
    })
}

pub fn gesture_of(event: &PointerEvent) -> (Gesture, Touch) {
    let gesture = match event.type_().as_str() {
        "pointerdown" if event.button() == 0 => Gesture::Land,
        "pointermove" if event.buttons() != 0 => Gesture::Drag,
        "pointerup" => Gesture::Lift,
        _ => Gesture::Cancel,
    };
    let (x, y) = (event.client_x(), event.client_y());
    (gesture, Touch { pointer: event.pointer_id(), time: event.time_stamp(), x, y })
}

/// Keeps a key that the game has used from acting as a shortcut of the page around it.
fn consume(event: &Event) {
    event.prevent_default();
    event.stop_propagation();
}

impl Handlers {
    fn obey(&self, command: Command) {
        self.runtime.send(play::Message::Input(command));
    }

    fn key_on_page(&self, event: &Event) {
        if self.runtime.play().config.page_keys {
            self.key(event);
        }
    }

    fn key_in_element(&self, event: &Event) {
        if !self.runtime.play().config.page_keys {
            self.key(event);
        }
    }

    fn key(&self, event: &Event) {
        let frame = &self.runtime.frame;
        let Some(event) = key_event(event).filter(|_| !frame.is_out_of_sight()) else { return };
        if event.key() == "Escape" {
            return self.escape(event);
        }
        let Some(command) = meaning_of_key(event, &self.runtime.play()) else { return };
        if event.default_prevented() || target_within(event, FIELDS_AND_DIALOGS).is_some() {
            return;
        }
        consume(event);
        // If the focus stayed on a button, a stray Space would press that button again.
        if frame.has_focus() && !frame.is_board_quietly_focused() {
            frame.focus_board();
        }
        self.runtime.note_key(event.time_stamp());
        self.obey(command);
    }

    /// Closes the dialog, or else lets a reader scroll on with the arrow keys.
    fn escape(&self, event: &Event) {
        if self.runtime.play().is_dialog_open() {
            consume(event);
            self.runtime.send(Message::Close);
        } else if !self.runtime.play().config.page_keys {
            self.runtime.frame.drop_focus();
        }
    }

    fn pointer(&self, event: &Event) {
        let event: &PointerEvent = event.unchecked_ref();
        if event.type_() == "pointerdown" {
            if self.should_scroll_past(event) {
                self.swipes.take();
                return;
            }
            // Capturing keeps a drag that leaves the element. It would also steal a button's click.
            if event.button() == 0 && target_within(event, "button,.message").is_none() {
                // It fails if the pointer is up already, and there is then nothing to keep.
                let _ = self.runtime.frame.game.set_pointer_capture(event.pointer_id());
            }
        }
        self.track_swipe(event);
    }

    fn track_swipe(&self, event: &PointerEvent) {
        let (gesture, touch) = gesture_of(event);
        let direction = self.swipes.borrow_mut().track(gesture, touch);
        if let Some(direction) = direction {
            self.runtime.frame.focus_board();
            self.obey(Command::Move(direction));
        }
    }

    /// Whether there is no page around the game, as on the site and on portals.
    fn is_alone(&self) -> bool {
        self.runtime.element.has_attribute("data-alone")
    }

    /// Whether the board leaves swipes to the page until it is tapped. `layout.css` has the same rule.
    fn awaits_tap(&self) -> bool {
        let frame = &self.runtime.frame;
        let has_focus = frame.outer.matches(":focus-within").or_report();
        frame.is_released() || !(has_focus || self.runtime.play().config.page_keys)
    }

    /// Whether this finger should scroll the page, and not swipe.
    fn should_scroll_past(&self, event: &PointerEvent) -> bool {
        event.pointer_type() != "mouse"
            && !self.is_alone()
            && (self.awaits_tap() || target_within(event, ".stage").is_none())
            && self.may_page_scroll(event)
    }

    /// An iframe cannot see whether the page around it scrolls, so it assumes so.
    fn may_page_scroll(&self, event: &Event) -> bool {
        let window = window(&self.runtime.element);
        // The path also holds the document and the window, whose missing heights read as 0.
        let mut ancestors = event.composed_path().into_iter().map(Element::unchecked_from_js);
        window.parent().or_report().as_ref() != Some(&window)
            || ancestors.any(|it| it.scroll_height() > it.client_height() + 1)
    }

    /// Keeps a swipe from the browser, which would pan, or start an invisible fling that swallows
    /// the next tap. A finger that only trembles on a button must still press it.
    fn hold_touch(&self, event: &Event) {
        let swipes = self.swipes.borrow();
        let may_pan = !self.is_alone() && target_within(event, "button").is_none();
        if event.cancelable() && (swipes.swiped() || (swipes.is_undecided() && may_pan)) {
            event.prevent_default();
        }
    }

    fn click(&self, event: &Event) {
        let frame = &self.runtime.frame;
        // A click that comes from Enter or Space has a `detail` of 0.
        let by_pointer = event.unchecked_ref::<PointerEvent>().detail() > 0;
        let in_dialog = event.composed_path().includes(&frame.dialog, 0);
        if by_pointer && !in_dialog && self.swipes.borrow().swiped() {
            return;
        }
        let action =
            target_within(event, "[data-action]").and_then(|it| it.get_attribute("data-action"));
        let button = action.as_deref().and_then(Button::from_action);
        // The focus goes back to the board, because a message's buttons vanish when they are used.
        // Buttons that are pressed again and again keep it, for a screen reader's sake.
        let keeps_focus = matches!(button, Some(Button::Undo | Button::Redo | Button::Hint))
            || target_within(event, ".pad").is_some();
        if !in_dialog && !keeps_focus && (by_pointer || target_within(event, ".message").is_some())
        {
            frame.focus_board();
        }
        let message = match (action.as_deref(), button) {
            (Some(BACK_ACTION), _) => Message::Back,
            (Some(CLOSE_ACTION | SHADE_ACTION), _) => Message::Close,
            (_, Some(button)) => play::Message::Input(button.command()).into(),
            (_, None) => return,
        };
        self.runtime.send(message);
    }

    /// A board that fills a zoomed screen must let two fingers zoom out again.
    fn note_zoom(&self) {
        let viewport = window(&self.runtime.element).visual_viewport();
        let is_zoomed = viewport.is_some_and(|viewport| viewport.scale() > 1.01);
        flag(&self.runtime.frame.outer, "data-zoomed", is_zoomed);
    }
}
