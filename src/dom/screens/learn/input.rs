//! Keys and swipes for an exercise's board.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

use crate::app::input::command::Command;
use crate::app::input::swipe::{Gesture, Swipes};
use crate::app::play::Play;
use crate::app::screens::learn::Message as Control;
use crate::app::screens::{Message, Screen};
use crate::dom::browser::listeners::Listeners;
use crate::dom::browser::nodes::{key_event, target_within};
use crate::dom::play::input::{POINTER_EVENTS, gesture_of, meaning_of_key};
use crate::dom::runtime::Runtime;

const BOARD: &str = ".exercise .marked";

pub fn listen(runtime: &Rc<Runtime>, listeners: &mut Listeners) {
    let swipes = Rc::new(RefCell::new(Swipes::default()));
    for name in ["keydown", "touchmove"].into_iter().chain(POINTER_EVENTS) {
        let (listener, swipes) = (runtime.clone(), swipes.clone());
        listeners.on(&runtime.frame.dialog, name, move |event| {
            if !matches!(listener.model().dialog.screen(), Some(Screen::Exercise(_))) {
                return;
            }
            let control = match name {
                "keydown" => key(event, &listener.play()),
                "touchmove" => return hold_touch(event),
                _ => swipe(event.unchecked_ref(), &mut swipes.borrow_mut()),
            };
            if let Some(control) = control {
                listener.send(Message::Learn(control));
            }
        });
    }
}

fn key(event: &Event, play: &Play) -> Option<Control> {
    let event = key_event(event).filter(|_| target_within(event, "input,textarea").is_none())?;
    let control = match meaning_of_key(event, play) {
        None if event.key() == "Enter" && target_within(event, "button,summary").is_none() => {
            Some(Control::GoOn)
        }
        Some(Command::Move(direction)) => Some(Control::Move(direction)),
        // A key that is held down would play the next move unseen.
        Some(Command::KeepMoving(_)) => None,
        Some(Command::Read(reading)) => Some(Control::Read(reading)),
        Some(Command::Undo) => Some(Control::TryAgain),
        Some(Command::Hint) => Some(Control::ShowMove),
        _ => return None,
    };
    event.prevent_default();
    control
}

/// Otherwise the browser starts an invisible fling, which swallows the next tap.
fn hold_touch(event: &Event) {
    if event.cancelable() && target_within(event, BOARD).is_some() {
        event.prevent_default();
    }
}

fn swipe(event: &PointerEvent, swipes: &mut Swipes) -> Option<Control> {
    let (gesture, touch) = match gesture_of(event) {
        (Gesture::Land, touch) if target_within(event, BOARD).is_none() => (Gesture::Cancel, touch),
        other => other,
    };
    swipes.track(gesture, touch).map(Control::Move)
}
