//! Polls gamepads, once a frame and only while one is connected.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::{JsCast, JsValue};
use web_sys::GamepadButton;

use crate::app::input::gamepad::{Gamepad, Sample};
use crate::app::{assist, play};
use crate::dom::browser::listeners::Listeners;
use crate::dom::browser::nodes::window;
use crate::dom::browser::pending::Pending;
use crate::dom::browser::platform::Platform;
use crate::dom::runtime::Runtime;

struct Poller {
    runtime: Rc<Runtime>,
    platform: Platform,
    gamepads: RefCell<Vec<Gamepad>>,
    next_frame: RefCell<Option<Pending>>,
}

/// Polling ends when `listeners` is dropped.
pub fn attach(runtime: &Rc<Runtime>, platform: &Platform, listeners: &mut Listeners) {
    let poller = Rc::new(Poller {
        runtime: runtime.clone(),
        platform: platform.clone(),
        gamepads: RefCell::default(),
        next_frame: RefCell::default(),
    });
    // Connecting a gamepad is one of the things that load this code, so one may be there already.
    poller.poll_at_next_frame();
    listeners.on(&window(&runtime.element), "gamepadconnected", move |_| poller.poll());
}

impl Poller {
    fn poll(self: &Rc<Self>) {
        let (runtime, samples) = (&self.runtime, sample_all(&self.runtime));
        self.gamepads.borrow_mut().resize_with(samples.len(), Gamepad::default);
        if !samples.is_empty() {
            self.poll_at_next_frame();
        }
        for (index, sample) in samples.into_iter().enumerate() {
            let command = self.gamepads.borrow_mut()[index].poll(sample, runtime.play().is_over());
            let is_for_us = runtime.play().config.page_keys || runtime.frame.has_focus();
            if let Some(command) = command.filter(|_| is_for_us) {
                if runtime.model().assist.is_autoplaying() {
                    runtime.send(assist::Message::StopAutoplay);
                }
                runtime.send(play::Message::Input(command));
            }
        }
    }

    fn poll_at_next_frame(self: &Rc<Self>) {
        let poller = Rc::downgrade(self);
        let poll = move |_| {
            if let Some(poller) = poller.upgrade() {
                poller.poll();
            }
        };
        let start = |callback: &_, signal: &_| self.platform.at_next_frame(callback, signal);
        let pending = Pending::callback(&self.runtime.host, &self.platform, start, poll);
        self.next_frame.replace(Some(pending));
    }
}

/// A frame's permissions policy can forbid gamepads, and there are then none.
fn sample_all(runtime: &Runtime) -> Vec<Sample> {
    let slots = window(&runtime.element).navigator().get_gamepads().ok();
    slots
        .into_iter()
        .flatten()
        .filter(JsValue::is_object)
        .map(|it| sample(it.unchecked_ref()))
        .collect()
}

fn sample(gamepad: &web_sys::Gamepad) -> Sample {
    let is_pressed = |button: JsValue| button.unchecked_ref::<GamepadButton>().pressed();
    let axis = |index| gamepad.axes().get(index).as_f64().unwrap_or(0.0);
    Sample {
        buttons: gamepad.buttons().iter().map(is_pressed).collect(),
        stick: [axis(0), axis(1)],
    }
}
