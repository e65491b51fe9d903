//! Keys and swipes for an exercise's board.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

use crate::app::learn::Message as Control;
use crate::app::menu::{self, State};
use crate::app::play::swipe::Swipes;
use crate::app::{Command, Message, Model};
use crate::dom::listeners::{Listener, Phase};
use crate::dom::nodes::{key_event, target_within};
use crate::dom::play::input::{meaning_of_key, touch_of};
use crate::dom::runtime::Runtime;

const BOARD: &str = ".exercise .marked";

pub fn listen(runtime: &Rc<Runtime>, listeners: &mut Vec<Listener>) {
    let swipes = Rc::new(RefCell::new(Swipes::default()));
    for name in ["keydown", "pointerdown", "pointermove", "pointerup", "pointercancel", "touchmove"]
    {
        let (heard, swipes) = (runtime.clone(), swipes.clone());
        let hear = move |event: &Event| {
            let control = match heard.model().dialog.screen().map(|screen| &screen.state) {
                Some(State::Learning(_)) if name == "keydown" => key(event, &heard.model()),
                Some(State::Learning(_)) => swipe(name, event, &mut swipes.borrow_mut()),
                _ => None,
            };
            control.map(|control| heard.send(Message::menu(menu::Message::Learn(control))));
        };
        listeners.push(Listener::add(
            &runtime.host,
            &runtime.parts.dialog,
            name,
            Phase::Bubble,
            hear,
        ));
    }
}

fn key(event: &Event, model: &Model) -> Option<Control> {
    let event = key_event(event).filter(|_| target_within(event, "input,textarea").is_none())?;
    let control = match meaning_of_key(event, model) {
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

fn swipe(name: &str, event: &Event, swipes: &mut Swipes) -> Option<Control> {
    if name == "touchmove" {
        // Otherwise the browser flings unseen, and swallows the next tap.
        target_within(event, BOARD).filter(|_| event.cancelable())?;
        event.prevent_default();
        return None;
    }
    let event: &PointerEvent = event.unchecked_ref();
    let touch = touch_of(event);
    match name {
        "pointerdown" if event.button() == 0 && target_within(event, BOARD).is_some() => {
            swipes.land(touch)
        }
        "pointermove" if event.buttons() != 0 => return swipes.drag(touch).map(Control::Move),
        "pointerup" => return swipes.lift(touch).map(Control::Move),
        _ => swipes.cancel(touch.pointer),
    }
    None
}
