//! Listeners that last exactly as long as their owner.

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{AddEventListenerOptions, Event, EventTarget};

use super::OrReport;
use super::host::Host;

pub struct Listeners {
    host: Host,
    added: Vec<Listener>,
}

struct Listener {
    target: EventTarget,
    event: &'static str,
    capture: bool,
    guarded: Function,
    _closure: Closure<dyn Fn(Event)>,
}

impl Listeners {
    pub fn new(host: &Host) -> Self {
        Self { host: host.clone(), added: Vec::new() }
    }

    /// The handler is `Fn`, because an event that it fires may come straight back to it.
    pub fn add(&mut self, target: &EventTarget, event: &'static str, handler: Box<dyn Fn(Event)>) {
        self.add_in_phase(target, event, false, handler);
    }

    /// Hears the event on its way down to its target.
    pub fn add_capturing(
        &mut self,
        target: &EventTarget,
        event: &'static str,
        handler: Box<dyn Fn(Event)>,
    ) {
        self.add_in_phase(target, event, true, handler);
    }

    fn add_in_phase(
        &mut self,
        target: &EventTarget,
        event: &'static str,
        capture: bool,
        handler: Box<dyn Fn(Event)>,
    ) {
        let closure = Closure::wrap(handler);
        let guarded = self.host.guard(closure.as_ref());
        let options = AddEventListenerOptions::new();
        options.set_passive(false);
        options.set_capture(capture);
        options.set_signal(&self.host.signal());
        target
            .add_event_listener_with_callback_and_add_event_listener_options(
                event, &guarded, &options,
            )
            .or_report();
        self.added.push(Listener {
            target: target.clone(),
            event,
            capture,
            guarded,
            _closure: closure,
        });
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let _ = self.target.remove_event_listener_with_callback_and_bool(
            self.event,
            &self.guarded,
            self.capture,
        );
    }
}
