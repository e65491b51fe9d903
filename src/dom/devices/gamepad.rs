//! Polls gamepads, once a frame and only while one is connected.

use std::cell::RefCell;
use std::rc::Rc;

use crate::app::Message;
use crate::app::devices::gamepad::{Gamepad, Sample};
use crate::dom::assist::stop_autoplay;
use crate::dom::listeners::{Listener, Phase};
use crate::dom::nodes::window;
use crate::dom::platform::{Platform, Subscription};
use crate::dom::runtime::Runtime;

struct Poller {
    runtime: Rc<Runtime>,
    platform: Platform,
    gamepads: RefCell<Vec<Gamepad>>,
    next_frame: RefCell<Option<Subscription>>,
}

/// Polling ends when the listener is dropped.
pub fn attach(runtime: &Rc<Runtime>, platform: &Platform, listeners: &mut Vec<Listener>) {
    let (gamepads, next_frame) = Default::default();
    let poller = Rc::new(Poller {
        runtime: runtime.clone(),
        platform: platform.clone(),
        gamepads,
        next_frame,
    });
    // The gamepad whose arrival fetched this code is connected already.
    poller.poll_at_next_frame();
    let (window, poll) = (window(&runtime.element), move |_: &_| poller.poll());
    listeners.push(Listener::add(&runtime.host, &window, "gamepadconnected", Phase::Bubble, poll));
}

impl Poller {
    fn poll(self: &Rc<Self>) {
        let runtime = &self.runtime;
        let numbers = self.platform.gamepads();
        let (connected, _) = numbers.as_chunks();
        self.gamepads.borrow_mut().resize_with(connected.len(), Gamepad::default);
        if !connected.is_empty() {
            self.poll_at_next_frame();
        }
        for (index, &device) in connected.iter().enumerate() {
            let is_over = runtime.model().game().position().is_over();
            let command = self.gamepads.borrow_mut()[index].poll(sample(device), is_over);
            let is_for_us = runtime.model().config.page_keys || runtime.parts.has_focus();
            if let Some(command) = command.filter(|_| is_for_us) {
                stop_autoplay(runtime);
                runtime.send(Message::Input(command));
            }
        }
    }

    fn poll_at_next_frame(self: &Rc<Self>) {
        let poller = Rc::downgrade(self);
        let poll = move |_| poller.upgrade().iter().for_each(Self::poll);
        let frame = Subscription::new(&self.runtime.host, |it| self.platform.next_frame(it), poll);
        self.next_frame.replace(Some(frame));
    }
}

fn sample([x, y, pressed]: [f32; 3]) -> Sample {
    let buttons = (0..16).map(|button| pressed as u32 >> button & 1 != 0).collect();
    Sample { buttons, stick: [x.into(), y.into()] }
}
